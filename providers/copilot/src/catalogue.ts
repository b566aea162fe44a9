import type { Effort, HookContext, JsonObject, RequestExtras, Route } from '@hermes/provider-core';
import {
  capabilityLookup,
  clampEffort,
  EFFORTS,
  effortRange,
  modelRules,
  reasoningSetting,
} from '@hermes/provider-core/hooks';
import { asObject, asObjects } from '@hermes/provider-core/json';
import { copilotToken, isCopilot } from './token.js';

const KNOWN_EFFORTS: [RegExp, readonly Effort[]][] = [
  [/(^|\/)o[134]/i, effortRange('low', 'high')],
  [/(^|\/)gpt-5/i, effortRange('minimal', 'high')],
];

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
  if (/(^|\/)gpt-(?!5-mini)([5-9]|[12]\d)/i.test(context.model)) return { apiMode: 'codex_responses' };
  if (modelRules(context.model).family !== 'claude') return undefined;
  const paths = [(await entryOf(context)).supported_endpoints].flat();
  const messagesOnly = paths.includes('/v1/messages') && !paths.includes('/chat/completions');
  return messagesOnly ? { apiMode: 'anthropic_messages' } : undefined;
}

/** The catalogue is asked only when the caller sets reasoning for a model whose efforts its name does not tell. */
async function effortsOf(context: HookContext): Promise<readonly Effort[]> {
  const known = KNOWN_EFFORTS.find(([models]) => models.test(context.model))?.[1];
  if (known || !context.reasoning) return known ?? [];
  const listed = [asObject(asObject((await entryOf(context)).capabilities).supports).reasoning_effort].flat();
  return EFFORTS.filter((effort) => listed.includes(effort));
}

/** A model that cannot stop reasoning gets its least effort for "off". */
export async function reasoningFields(context: HookContext): Promise<RequestExtras | undefined> {
  if (context.apiMode !== 'chat_completions' || context.providerOptions.supportsReasoning === false) return undefined;
  const efforts = await effortsOf(context);
  if (!efforts.length) return undefined;
  const setting = reasoningSetting(context.reasoning);
  const wanted = setting === 'off' ? 'none' : setting === 'unset' || setting === 'on' ? 'medium' : setting;
  return { extraBody: { reasoning: { effort: clampEffort(wanted, efforts, context.adjust) } } };
}
