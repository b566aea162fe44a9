import { expect, test } from 'vitest';
import { dryRun } from '../../../test/support/profile.js';
import profile from '../src/index.js';

test('goes to its usual address, or to the one in its variable', async () => {
  expect((await dryRun(profile, 'm')).url).toBe('http://localhost:12434/engines/v1/chat/completions');
  expect((await dryRun(profile, 'm', {}, { env: { DOCKER_MODEL_RUNNER_BASE_URL: 'http://gpu:9000' } })).url).toBe(
    'http://gpu:9000/engines/v1/chat/completions',
  );
});
