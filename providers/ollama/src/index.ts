import { defineProvider, type HookContext, type Route } from '@hermes/provider-core';
import { localServer } from '@hermes/provider-core/hooks';
import { loadNative, NATIVE, rootOf } from './address.js';
import { refuseCutByOllama, refuseCutPrompt } from './cut.js';
import { rerouteToOllama, rerouteToV1 } from './reroute.js';

export { refuseCutByOllama, rerouteToOllama };

const server = localServer({
  name: 'ollama',
  displayName: 'Ollama',
  signupUrl: 'https://ollama.com/download',
  apiMode: NATIVE,
  baseUrl: 'http://localhost:11434/v1',
  baseUrlEnvVar: 'OLLAMA_HOST',
  fallbackUrlEnvVar: 'CUSTOM_BASE_URL',
  // A model that thinks between tool calls loses its place without its earlier thinking.
  reasoningEcho: 'required',
  // Ollama's template for it closes the thinking block when `think` is false.
  modelRules: [{ match: /deepseek-r1/, alwaysThinks: false }],
  protocol: loadNative,
  operations: { embed: ({ apiMode }) => (apiMode === NATIVE ? import('./native/embed.js') : import('./v1-embed.js')) },
  checkReply: refuseCutPrompt,
  reroute: (request, reply, context) =>
    context.apiMode === NATIVE ? rerouteToV1(reply, context) : rerouteToOllama(request, reply, context),
});

async function route(context: HookContext): Promise<Route> {
  const { baseUrl = context.baseUrl } = (await server.route?.(context)) ?? {};
  return { baseUrl: context.apiMode === NATIVE ? rootOf(baseUrl) : baseUrl };
}

export default defineProvider({ ...server, route });
