import { expect, test } from 'vitest';
import { dryRun } from '../../../test/support/profile.js';
import profile from '../src/index.js';

test('speaks Responses, and does not read the generic variable', async () => {
  const { url, body, headers } = await dryRun(
    profile,
    'muse-spark-1.3',
    { reasoning: { effort: 'high' } },
    { env: { MODEL_API_KEY: 'someone-elses' } },
  );
  expect(url).toBe('https://api.meta.ai/v1/responses');
  expect(body.reasoning).toMatchObject({ effort: 'high' });
  expect(headers.authorization).not.toContain('someone-elses');
});
