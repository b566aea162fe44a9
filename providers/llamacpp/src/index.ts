import { defineProvider } from '@hermes/provider-core';
import { localServer } from '@hermes/provider-core/hooks';
import { refuseCutByOllama, rerouteToOllama } from '@hermes/provider-ollama';

export default defineProvider(
  localServer({
    name: 'llamacpp',
    displayName: 'llama.cpp',
    baseUrl: 'http://localhost:8080/v1',
    baseUrlEnvVar: 'LLAMACPP_BASE_URL',
    operations: { embed: true, rerank: true },
    // The server at this address may be Ollama, which cuts a long prompt and says nothing.
    fallbackUrlEnvVar: 'CUSTOM_BASE_URL',
    reroute: rerouteToOllama,
    checkReply: refuseCutByOllama,
    aliases: ['llama.cpp', 'llama-cpp'],
    // The server's own LLAMA_API_KEY is also the name of the key to Meta's Llama API.
    envVars: ['LLAMACPP_API_KEY'],
    // The model's chat template decides whether it thinks, and how hard.
    reasoning: [
      {
        off: { chat_template_kwargs: { enable_thinking: false } },
        on: { chat_template_kwargs: { enable_thinking: true } },
        effort: { chat_template_kwargs: { enable_thinking: true, reasoning_effort: '$effort' } },
      },
    ],
    countTokens: async (request, context) => (await import('./count.js')).countTokens(request, context),
  }),
);
