import type { Effort, HookContext, JsonObject, RequestExtras, Route } from '@hermes/provider-core';
import { capabilityLookup, clampEffort, EFFORTS, reasoningSetting, wantedEffort } from '@hermes/provider-core/hooks';
import { asObject, asObjects } from '@hermes/provider-core/json';
import { copilotToken, isCopilot } from './token.js';

const RESPONSES_ONLY = /(^|\/)(gpt-(?!5-mini)([5-9]|[12]\d)|grok-(4\.[5-9]|[5-9])|mai-code)/i;

const catalogue = capabilityLookup(({ data }) => new Map(asObjects(data).map((entry) => [entry.id, entry])));

/** What Copilot's own catalogue says about the model. It is empty behind a proxy, or when Copilot does not answer. */
async function entryOf(context: HookContext): Promise<JsonObject> {
  if (!context.apiKey || !isCopilot(context.baseUrl)) return {};
  const { token } = context.dryRun ? {} : await copilotToken(context.baseUrl, { ...context, rejected: false });
  const entries = await catalogue({ ...context, apiKey: token ?? context.apiKey }, { path: '/models' });
  return asObject(entries?.get(context.model));
}

/** The wrong protocol draws `unsupported_api_for_model`. */
export async function route(context: HookContext): Promise<Route | undefined> {
  const { rules, reasoning } = context;
  if (RESPONSES_ONLY.test(rules.like ?? context.model)) return { apiMode: 'codex_responses' };
  if (rules.family !== 'claude') return undefined;
  const paths = [(await entryOf(context)).supported_endpoints ?? []].flat();
  // Chat Completions takes only the efforts that the catalogue lists, and cannot turn thinking off.
  const setting = reasoningSetting(reasoning);
  const needsMessages = paths.length
    ? paths.includes('/v1/messages') && (setting === 'off' || !paths.includes('/chat/completions'))
    : setting !== 'unset';
  return needsMessages ? { apiMode: 'anthropic_messages' } : undefined;
}

/** The catalogue's efforts win, but it is not asked about OpenAI's models. */
async function effortsOf(context: HookContext): Promise<readonly Effort[]> {
  const { family, efforts = [] } = context.rules;
  if (family === 'gpt') return efforts;
  const listed = asObject(asObject((await entryOf(context)).capabilities).supports).reasoning_effort;
  return Array.isArray(listed) ? EFFORTS.filter((effort) => listed.includes(effort)) : efforts;
}

/** A model that cannot stop reasoning gets its least effort for "off". */
export async function reasoningFields(context: HookContext): Promise<RequestExtras | undefined> {
  const { apiMode, providerOptions, rules, adjust } = context;
  if (apiMode !== 'chat_completions' || providerOptions.supportsReasoning === false) return undefined;
  const setting = reasoningSetting(context.reasoning);
  const efforts = setting === 'unset' ? [] : await effortsOf(context);
  if (!efforts.length) return undefined;
  const effort = clampEffort(wantedEffort(setting), efforts, adjust);
  const flat = rules.family === 'gemini' || rules.family === 'kimi';
  return { extraBody: flat ? { reasoning_effort: effort } : { reasoning: { effort } } };
}
