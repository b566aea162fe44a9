import { defineProvider } from '@hermes/provider-core';
import { BEDROCK } from '@hermes/provider-models/hosts';
import { configuredRegion, runtimeUrl } from './region.js';

const USUAL_URL = runtimeUrl('us-east-1');

export default defineProvider({
  name: 'bedrock',
  aliases: ['aws', 'aws-bedrock', 'amazon-bedrock', 'amazon'],
  displayName: 'AWS Bedrock',
  apiMode: 'bedrock_converse',
  authType: 'aws_sdk',
  envVars: ['AWS_BEARER_TOKEN_BEDROCK'],
  keyOptional: true,
  baseUrl: USUAL_URL,
  baseUrlEnvVar: 'BEDROCK_BASE_URL',
  operations: {
    embed: async (context) => (await import('./embed.js')).embedFor(context),
    rerank: () => import('./rerank.js'),
  },
  // The same hosts serve Chat Completions under /openai, so a URL alone does not mean Converse.
  hostnames: [],
  modelRules: BEDROCK,
  fallbackModels: [
    'us.anthropic.claude-sonnet-5-5',
    'us.anthropic.claude-opus-5-5',
    'us.anthropic.claude-haiku-5-5',
    'us.anthropic.claude-sonnet-5',
    'us.anthropic.claude-sonnet-4-6',
    'us.anthropic.claude-opus-4-6-v1',
    'us.anthropic.claude-haiku-4-5-20251001-v1:0',
    'us.openai.gpt-6.2-sol',
    'us.amazon.nova-2-lite-v1:0',
    'us.amazon.nova-pro-v1:0',
    'us.amazon.nova-lite-v1:0',
    'us.amazon.nova-micro-v1:0',
    'deepseek.v3.2',
    'us.meta.llama4-maverick-17b-instruct-v1:0',
    'us.meta.llama4-scout-17b-instruct-v1:0',
  ],
  protocol: () => import('./converse/index.js'),
  route: async (context) =>
    context.baseUrl === USUAL_URL ? { baseUrl: runtimeUrl(await configuredRegion(context)) } : undefined,
  async authorize(request, context) {
    if (context.apiKey || request.headers.authorization) return undefined;
    const { signatureHeaders } = await import('./sign.js');
    return { headers: await signatureHeaders(request, context) };
  },
});
