import { loadConfig } from '@hermes/provider-config';
import '@hermes/providers-all';
import { expect, test } from 'vitest';
import { homeWith, sent } from '../packages/config/test/home.js';

const load = (yaml, env = {}) => loadConfig({ ...homeWith(yaml, { env }), registry: undefined });

test.each(['ollama', 'litellm', 'nebius', 'friendli'])(
  'an endpoint named %s keeps its name, URL and key',
  async (name) => {
    const config = await load(`providers: { ${name}: { base_url: "http://mine:1/v1", api_key: my-key } }`);
    expect(await sent(config, `${name}:m`)).toMatchObject({
      url: 'http://mine:1/v1/chat/completions',
      headers: { authorization: 'Bearer my-key' },
    });
    expect(config.warnings).toEqual([]);
  },
);

test("vllm at an endpoint's URL still has that endpoint's key and body", async () => {
  const config = await load(`model: { provider: vllm, default: m, base_url: "http://gpu:8000/v1" }
custom_providers: [{ name: gpu, base_url: "http://gpu:8000/v1", api_key: my-key, extra_body: { top_k: 3 } }]`);
  expect(await sent(config)).toMatchObject({ headers: { authorization: 'Bearer my-key' }, body: { top_k: 3 } });
});

test('ollama takes its URL and context size from the file, whatever OLLAMA_HOST says', async () => {
  const yaml = 'model: { provider: ollama, default: m, base_url: "http://gpu:11434/v1", ollama_num_ctx: 8192 }';
  expect(await sent(await load(yaml, { OLLAMA_HOST: 'other' }))).toMatchObject({
    url: 'http://gpu:11434/api/chat',
    body: { options: { num_ctx: 8192 } },
  });
});

test.each([
  [{ NEBIUS_API_KEY: 'test-key' }, 'api.tokenfactory.nebius.com'],
  [{ NEBIUS_API_KEY: 'test-key', XAI_API_KEY: 'test-key' }, 'api.x.ai'],
  [{ WANDB_API_KEY: 'test-key', ZHIPU_API_KEY: 'test-key' }, 'open.bigmodel.cn/api/paas'],
  [{ KIMI_API_KEY: 'test-key' }, 'api.moonshot.ai'],
  [{ CLOUDFLARE_API_KEY: 'test-key', CLOUDFLARE_ACCOUNT_ID: 'a' }, 'api.cloudflare.com'],
  [{ DASHSCOPE_API_KEY: 'test-key' }, 'dashscope-intl.aliyuncs.com'],
])('with %j, auto goes to %s', async (env, host) => {
  expect((await sent(await load('model: m', env))).url).toContain(`//${host}`);
});

test.each(['WANDB_API_KEY', 'CRUSOE_API_KEY', 'VLLM_API_KEY', 'ARK_API_KEY'])(
  'auto picks nothing by %s',
  async (variable) => {
    await expect(sent(await load('model: m', { [variable]: 'test-key' }))).rejects.toMatchObject({ kind: 'config' });
  },
);

test("auto does not pick a directory provider by its URL, so that provider's key stays unread", async () => {
  const config = await load('model: { default: m, base_url: "https://api.avian.io/v1" }', {
    AVIAN_API_KEY: 'test-key',
  });
  expect((await sent(config)).headers).not.toHaveProperty('authorization');
});
