import { expect, test } from 'vitest';
import { dryRun } from '../../../test/support/profile.js';
import profile from '../src/index.js';

test.each([
  'dbc-1.cloud.databricks.com',
  'https://dbc-1.cloud.databricks.com/',
  'https://dbc-1.cloud.databricks.com/?o=12',
])('finds the workspace %s', async (DATABRICKS_HOST) => {
  expect((await dryRun(profile, 'm', {}, { env: { DATABRICKS_HOST } })).url).toBe(
    'https://dbc-1.cloud.databricks.com/ai-gateway/mlflow/v1/chat/completions',
  );
});

test('leaves a base URL in the same workspace as it is', async () => {
  const env = { DATABRICKS_HOST: 'https://dbc-1.cloud.databricks.com' };
  const baseUrl = `${env.DATABRICKS_HOST}/serving-endpoints`;
  expect((await dryRun(profile, 'm', {}, { env, baseUrl })).url).toBe(`${baseUrl}/chat/completions`);
});
