import {
  defineProvider,
  type Effort,
  type HookContext,
  type JsonObject,
  type RequestExtras,
} from '@hermes/provider-core';
import {
  capabilityLookup,
  clampEffort,
  effortRange,
  localServer,
  REASONING_UNKNOWN,
  reasoningSetting,
  wantedEffort,
} from '@hermes/provider-core/hooks';
import { asObject, asObjects } from '@hermes/provider-core/json';

const OPTION_EFFORTS: JsonObject = { off: 'none', on: 'medium' };

function allowedEfforts(model: JsonObject): unknown[] {
  const options = asObject(asObject(model.capabilities).reasoning).allowed_options;
  return Array.isArray(options) ? options.map((option) => OPTION_EFFORTS[option] ?? option) : [];
}

const effortsByModel = capabilityLookup(
  ({ models }) => new Map(asObjects(models).map((model) => [model.key ?? model.id, allowedEfforts(model)])),
);

/** Why the effort cannot be sent, if it cannot: LM Studio refuses one that the model does not list. */
async function obstacle(context: HookContext, effort: Effort): Promise<string | undefined> {
  const { supportsReasoning } = context.providerOptions;
  if (supportsReasoning != null) return supportsReasoning ? undefined : 'this model does not reason';
  const allowed = (await effortsByModel(context, { path: '/api/v1/models' }))?.get(context.model);
  if (!allowed) return REASONING_UNKNOWN;
  return allowed.includes(effort) ? undefined : `this model does not take the effort ${effort}`;
}

async function buildApiKwargsExtras(context: HookContext): Promise<RequestExtras | undefined> {
  if (context.apiMode !== 'chat_completions') return undefined;
  const setting = reasoningSetting(context.reasoning);
  if (setting === 'unset') return undefined;
  const effort = clampEffort(wantedEffort(setting), effortRange('none', 'xhigh'), context.adjust);
  const reason = await obstacle(context, effort);
  if (!reason) return { topLevel: { reasoning_effort: effort } };
  context.adjust('reasoning', 'dropped', reason);
  return undefined;
}

export default defineProvider(
  localServer({
    name: 'lmstudio',
    aliases: ['lm-studio', 'lm_studio'],
    displayName: 'LM Studio',
    signupUrl: 'https://lmstudio.ai/',
    envVars: ['LM_API_KEY', 'LMSTUDIO_API_KEY'],
    baseUrl: 'http://127.0.0.1:1234/v1',
    baseUrlEnvVar: 'LM_BASE_URL',
    autoSelect: true,
    supportsVisionToolMessages: false,
    fallbackModels: ['openai/gpt-oss-20b', 'qwen/qwen3-30b-a3b-2507', 'qwen/qwen3-coder-30b'],
    reasoning: undefined,
    buildApiKwargsExtras,
  }),
);
