import { defineProvider, ProviderError } from '@hermes/provider-core';
import { asObject, asObjects, asString } from '@hermes/provider-core/json';

/** The backend needs to be told the account that the token itself names. */
function accountHeader(token = ''): Record<string, string> {
  try {
    const claims = JSON.parse(atob((token.split('.')[1] ?? '').replaceAll('-', '+').replaceAll('_', '/')));
    const account = asString(asObject(claims['https://api.openai.com/auth']).chatgpt_account_id);
    return /^[\w-]+$/.test(account) ? { 'chatgpt-account-id': account } : {};
  } catch {
    return {};
  }
}

export default defineProvider({
  name: 'openai-codex',
  aliases: ['codex', 'openai_codex'],
  displayName: 'OpenAI Codex',
  apiMode: 'codex_responses',
  authType: 'oauth_external',
  envVars: ['OPENAI_CODEX_TOKEN'],
  baseUrl: 'https://chatgpt.com/backend-api/codex',
  baseUrlEnvVar: 'OPENAI_CODEX_BASE_URL',
  streamOnly: true,
  // Each of these draws a 400, "Unsupported parameter".
  omitFields: ['max_output_tokens', 'temperature', 'top_p', 'metadata', 'user'],
  fallbackModels: [
    'gpt-6.2-sol',
    'gpt-6.3-astra',
    'gpt-6.1-terra',
    'gpt-6.1-sol',
    'gpt-6-luna',
    'gpt-5.6-sol',
    'gpt-5.6-terra',
    'gpt-5.6-luna',
  ],
  buildApiKwargsExtras: ({ sessionId: id, apiKey }) => ({
    headers: { ...accountHeader(apiKey), ...(id && { session_id: id, 'x-client-request-id': id }) },
  }),
  prepareBody(body, { apiMode, adjust }) {
    if (apiMode !== 'codex_responses' || body.instructions) return body;
    adjust('instructions', 'added', 'the backend refuses a request without instructions');
    return { ...body, instructions: 'You are a helpful assistant.' };
  },
  // Listing runs no request hooks, and needs the account too.
  authorize: (_request, { apiKey }) => ({ headers: accountHeader(apiKey) }),
  async fetchModels(context) {
    const { models } = asObject(await context.getJson('/models?client_version=1.0.0'));
    if (!Array.isArray(models)) throw new ProviderError('invalid_response', 'The reply lists no models.');
    return asObjects(models).flatMap((details) => (details.slug ? { id: asString(details.slug), details } : []));
  },
  // The ChatGPT backend runs no code.
  vendorTools: [
    { type: 'web_search', body: { tools: [{ type: 'web_search', filters: { allowed_domains: '$allowed_domains' } }] } },
  ],
});
