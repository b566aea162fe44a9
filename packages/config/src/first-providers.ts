// A config.yaml must keep its meaning when a release bundles another provider.
import type { ProviderEntry } from '@hermes/provider-core';

/** The providers of the first release. This list never grows. */
const FIRST = new Set(
  `ai-gateway alibaba alibaba-coding-plan anthropic arcee azure-foundry baseten bedrock cerebras
  cloudflare-workers-ai cohere copilot custom deepinfra deepseek fireworks gemini gmi groq huggingface
  kilocode kimi-coding kimi-coding-cn lmstudio minimax minimax-cn minimax-oauth mistral nous novita nvidia
  ollama-cloud openai openai-codex opencode-go opencode-zen openrouter perplexity qwen-oauth sambanova stepfun
  together upstage vertex xai xiaomi zai`.split(/\s+/),
);

/** Files from the first release use these names for `custom`, so they take an endpoint's settings as it does. */
export const ONCE_CUSTOM: readonly string[] = ['ollama', 'vllm', 'llamacpp'];

/** Whether one of our later releases added this provider. It then takes no endpoint's name, and `auto` tries it last. */
export function isLaterProvider({ name, source }: ProviderEntry): boolean {
  return source.origin.startsWith('@hermes/provider-') && !FIRST.has(name);
}
