import { defineProvider } from '@hermes/provider-core';

export default defineProvider({
  name: 'alibaba',
  aliases: ['dashscope', 'alibaba-cloud', 'qwen-dashscope'],
  displayName: 'Qwen Cloud',
  envVars: ['DASHSCOPE_API_KEY'],
  baseUrl: 'https://dashscope-intl.aliyuncs.com/compatible-mode/v1',
  baseUrlEnvVar: 'ALIBABA_BASE_URL',
  hostnames: ['dashscope-intl.aliyuncs.com', 'dashscope-us.aliyuncs.com', 'dashscope.aliyuncs.com'],
  fallbackModels: [
    'qwen3.7-max',
    'qwen3.7-plus',
    'qwen3.6-plus',
    'kimi-k2.5',
    'qwen3.5-plus',
    'qwen3-coder-plus',
    'qwen3-coder-next',
    'glm-5',
    'glm-4.7',
    'MiniMax-M2.5',
  ],
  promptCacheModels: ['qwen'],
  // Models that always think answer 400 "enable_thinking parameter is restricted to True".
  reasoning: [
    { models: /minimax|thinking|deepseek-r1|qwq|max-preview|glm-(5\.[2-9]|[6-9])/ },
    { off: { enable_thinking: false }, on: { enable_thinking: true } },
  ],
});
