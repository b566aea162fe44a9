import { expect, test } from 'vitest';
import { mockedClient } from '../../../test/support/profile.js';
import replicate from '../src/index.js';

test.each([{ steps: 4 }, { input: { steps: 4 } }])(
  "the extra body %j reaches the model's input",
  async (extra_body) => {
    const { client, requests } = mockedClient(replicate, () => ({
      status: 'succeeded',
      output: 'data:image/png;base64,AAAA',
    }));
    await client.image({ model: 'a/b', prompt: 'Otter', extra_body });
    expect(requests[0].url).toBe('https://api.replicate.com/v1/models/a/b/predictions');
    expect(await requests[0].json()).toEqual({ input: { prompt: 'Otter', steps: 4 } });
  },
);
