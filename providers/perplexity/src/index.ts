import { type Adjust, defineProvider, type HookContext, type JsonObject, type Route } from '@hermes/provider-core';
import { pathOf, replaceInPath } from '@hermes/provider-core/hooks';
import { asObject, asObjects, asString } from '@hermes/provider-core/json';
import { blockNote } from '@hermes/provider-core/protocol';
import { PERPLEXITY } from '@hermes/provider-models/hosts';

const PRESETS = ['fast', 'low', 'medium', 'high', 'xhigh'];

/** The preset that succeeds each model of the Chat Completions API, which closed on 2026-09-27. */
const SUCCESSORS = new Map([
  ['sonar', 'fast'],
  ['sonar-pro', 'low'],
  ['sonar-reasoning', 'medium'],
  ['sonar-reasoning-pro', 'medium'],
  ['sonar-deep-research', 'high'],
]);

/** Perplexity's older documents give the base URL without `/v1`. */
function route({ baseUrl }: HookContext): Route | undefined {
  return URL.canParse(baseUrl) && !pathOf(baseUrl) ? { baseUrl: replaceInPath(baseUrl, /^$/, '/v1') } : undefined;
}

const INPUT_TYPES = /^(message|reasoning|function_call(_output)?)$/;

/** Its own searches and code runs are not valid input, and an assistant's content must be a string. */
function toInputItem(given: JsonObject, adjust: Adjust): JsonObject {
  const item: JsonObject = { type: 'message', ...given };
  if (!INPUT_TYPES.test(asString(item.type))) {
    adjust('messages', 'changed', 'Perplexity does not take its own tool calls back, so they go as text');
    return { type: 'message', role: 'assistant', content: blockNote(item) };
  }
  if (item.role !== 'assistant' || !Array.isArray(item.content)) return item;
  const texts = asObjects(item.content).map(({ text }) => asString(text));
  return { type: 'message', role: 'assistant', content: texts.join('') };
}

/** The Agent API differs from Responses in how it takes a history, a preset, a schema and the choice of tools. */
function prepareBody(given: JsonObject, { apiMode, model, adjust }: HookContext): JsonObject {
  if (apiMode !== 'codex_responses') return given;
  const { text, tool_choice: choice, ...body } = given;
  if (Array.isArray(body.input)) body.input = asObjects(body.input).map((item) => toInputItem(item, adjust));
  const preset = PRESETS.includes(model) ? model : SUCCESSORS.get(model);
  if (preset) {
    adjust(
      'model',
      'moved',
      preset === model ? 'it names a preset' : `${model} is retired, and the preset ${preset} succeeds it`,
    );
    delete body.model;
    body.preset = preset;
  }
  const { type, ...schema } = asObject(asObject(text).format);
  if (type === 'json_schema') {
    adjust('text.format', 'moved', 'it is response_format here');
    body.response_format = { type, json_schema: schema };
  } else if (text) body.text = text;
  // A preset brings tools of its own, so leaving ours out would not be enough.
  if (choice === 'none') body.max_tool_calls = 0;
  return body;
}

const WEB_SEARCH = {
  type: 'web_search',
  filters: { search_domain_filter: '$allowed_domains' },
  search_context_size: '$search_context_size',
  user_location: { country: '$user_location.country', region: '$user_location.region', city: '$user_location.city' },
};

export default defineProvider({
  name: 'perplexity',
  aliases: ['pplx'],
  displayName: 'Perplexity',
  signupUrl: 'https://www.perplexity.ai/account/api',
  apiMode: 'codex_responses',
  envVars: ['PERPLEXITY_API_KEY'],
  baseUrl: 'https://api.perplexity.ai/v1',
  baseUrlEnvVar: 'PERPLEXITY_BASE_URL',
  supportsVisionToolMessages: false,
  supportsHealthCheck: false,
  modelRules: PERPLEXITY,
  fallbackModels: ['perplexity/sonar', ...PRESETS],
  omitFields: ['include', 'prompt_cache_key'],
  route,
  prepareBody,
  vendorTools: [
    { type: 'web_search', apiMode: 'codex_responses', body: { tools: [WEB_SEARCH] } },
    { type: 'code_execution', apiMode: 'codex_responses', body: { tools: [{ type: 'sandbox' }] } },
  ],
});
