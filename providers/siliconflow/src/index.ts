import { defineProvider } from '@hermes/provider-core';

const siliconflow = defineProvider({
  name: 'siliconflow',
  displayName: 'SiliconFlow',
  signupUrl: 'https://cloud.siliconflow.com/',
  envVars: ['SILICONFLOW_API_KEY'],
  baseUrl: 'https://api.siliconflow.com/v1',
  baseUrlEnvVar: 'SILICONFLOW_BASE_URL',
  // Users of both platforms keep their key in this variable, so it does not say where a key belongs.
  autoSelect: false,
  fallbackModels: ['zai-org/GLM-5.2', 'deepseek-ai/DeepSeek-V4-Pro', 'deepseek-ai/DeepSeek-V4-Flash'],
  reasoning: [{ off: { enable_thinking: false }, on: { enable_thinking: true } }],
});

export default siliconflow;

/** The platform in China, which has its own accounts. */
export const siliconflowCn = defineProvider({
  ...siliconflow,
  name: 'siliconflow-cn',
  aliases: ['siliconcloud'],
  displayName: 'SiliconFlow (China)',
  signupUrl: 'https://cloud.siliconflow.cn/',
  envVars: ['SILICONFLOW_CN_API_KEY', 'SILICONFLOW_API_KEY'],
  baseUrl: 'https://api.siliconflow.cn/v1',
  baseUrlEnvVar: 'SILICONFLOW_CN_BASE_URL',
});
