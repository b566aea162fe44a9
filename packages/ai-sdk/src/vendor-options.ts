// What an app that moved here from the SDK's own providers still passes in `providerOptions`.
import type { SharedV3ProviderOptions, SharedV3Warning } from '@ai-sdk/provider';
import type { CacheControl, ChatRequest, Effort, JsonObject, Reasoning } from '@hermes/provider-core';
import { effortForBudget } from '@hermes/provider-core/hooks';
import { asNumber, asObject, compact, isObject } from '@hermes/provider-core/json';

type Settings = Omit<ChatRequest, 'messages'> & JsonObject;
/** Turns an option's value into fields of a request. */
type Option = (value: unknown) => Settings;

const field =
  (name: string): Option =>
  (value) => ({ [name]: value });
const native = (apiMode: string, fields: JsonObject): Settings => ({ native_body: { [apiMode]: fields } });
const generation =
  (name: string): Option =>
  (value) =>
    native('gemini', { generationConfig: { [name]: value } });
const effort: Option = (value) => ({ reasoning: { effort: value as Effort } });

/** A negative budget leaves it to the model. */
function withBudget(given: unknown): Reasoning {
  const budget = asNumber(given) ?? -1;
  return budget < 0 ? { enabled: true } : { effort: effortForBudget(budget), ...(budget > 0 && { budget }) };
}

const ANTHROPIC: Record<string, Option> = {
  thinking(value) {
    const { type, budgetTokens } = asObject(value);
    return { reasoning: type === 'disabled' ? { enabled: false } : withBudget(budgetTokens) };
  },
  effort,
  disableParallelToolUse: (value) => (value ? { parallel_tool_calls: false } : {}),
  metadata: (value) => ({ user: asObject(value).userId as string | undefined }),
  cacheControl: (cache_control) => native('anthropic_messages', { cache_control }),
};

const OPENAI: Record<string, Option> = {
  reasoningEffort: effort,
  reasoningSummary: (summary) => ({ reasoning: { enabled: true, summary: summary as Reasoning['summary'] } }),
  logprobs: (value) => (value === false ? {} : { logprobs: true, top_logprobs: asNumber(value) }),
  parallelToolCalls: field('parallel_tool_calls'),
  maxCompletionTokens: field('max_completion_tokens'),
  textVerbosity: field('verbosity'),
  serviceTier: field('service_tier'),
  promptCacheKey: field('prompt_cache_key'),
  promptCacheRetention: field('prompt_cache_retention'),
  safetyIdentifier: field('safety_identifier'),
  logitBias: field('logit_bias'),
  metadata: field('metadata'),
  store: field('store'),
  user: field('user'),
  include: (include) => native('codex_responses', { include }),
  truncation: (truncation) => native('codex_responses', { truncation }),
  maxToolCalls: (max_tool_calls) => native('codex_responses', { max_tool_calls }),
};

const GOOGLE: Record<string, Option> = {
  thinkingConfig(value) {
    const { thinkingLevel, thinkingBudget, includeThoughts } = asObject(value);
    if (thinkingLevel) return effort(thinkingLevel);
    return thinkingBudget == null && !includeThoughts ? {} : { reasoning: withBudget(thinkingBudget) };
  },
  responseModalities: generation('responseModalities'),
  imageConfig: generation('imageConfig'),
  mediaResolution: generation('mediaResolution'),
  audioTimestamp: generation('audioTimestamp'),
  safetySettings: (safetySettings) => native('gemini', { safetySettings }),
  cachedContent: (cachedContent) => native('gemini', { cachedContent }),
  labels: (labels) => native('gemini', { labels }),
  retrievalConfig: (retrievalConfig) => native('gemini', { toolConfig: { retrievalConfig } }),
};

const VENDORS = new Map<string, { models: RegExp; options: Record<string, Option> }>([
  ['anthropic', { models: /claude|anthropic/i, options: ANTHROPIC }],
  ['openai', { models: /gpt|openai|\bo\d\b/i, options: OPENAI }],
  ['google', { models: /gemini|google/i, options: GOOGLE }],
]);

function merged(first: JsonObject, second: JsonObject): JsonObject {
  const entries = Object.entries(second).map(([key, value]) => {
    const own = first[key];
    return [key, isObject(own) && isObject(value) ? merged(own, value) : value];
  });
  return { ...first, ...Object.fromEntries(entries) };
}

/** Reads the vendors' options of one call. Each that has no effect gets one warning. */
export class VendorOptions {
  readonly #warned = new Set<string>();
  /** As in the SDK, a vendor's options are not for another vendor's model. A model of none of them gets them all. */
  readonly #owners: string[];

  constructor(
    model: string,
    private readonly warnings: SharedV3Warning[],
  ) {
    this.#owners = [...VENDORS].flatMap(([name, { models }]) => (models.test(model) ? name : []));
  }

  /** Passes each option that is set to `read`, which says whether it knows that one. */
  #each(
    given: SharedV3ProviderOptions | undefined,
    read: (vendor: string, name: string, value: unknown) => boolean,
  ): void {
    for (const vendor in given) {
      if (vendor === 'hermes') continue;
      const isForeign = VENDORS.has(vendor) && this.#owners.length > 0 && !this.#owners.includes(vendor);
      for (const [name, value] of Object.entries(asObject(given[vendor]))) {
        const feature = `providerOptions.${vendor}.${name}`;
        if (value == null || (!isForeign && read(vendor, name, value)) || this.#warned.has(feature)) continue;
        this.#warned.add(feature);
        const details = isForeign
          ? "It is for another vendor's models."
          : 'It was left out. See providerOptions.hermes.';
        this.warnings.push({ type: 'unsupported', feature, details });
      }
    }
  }

  /** The fields that a call's options stand for, and whether they ask for strict schemas. */
  settings(given: SharedV3ProviderOptions | undefined): { fields: Settings; strict?: boolean } {
    let fields: Settings = {};
    let strict: boolean | undefined;
    this.#each(given, (vendor, name, value) => {
      const options = VENDORS.get(vendor)?.options ?? {};
      if (name === 'strictJsonSchema') strict = value === true;
      else if (Object.hasOwn(options, name)) fields = merged(fields, compact(options[name]?.(value) ?? {}) ?? {});
      else return false;
      return true;
    });
    return { fields, strict };
  }

  /** What the options of a message, a part or a tool ask for. */
  marks(given: SharedV3ProviderOptions | undefined): { cache_control?: CacheControl; detail?: string } {
    const marks: JsonObject = {};
    this.#each(given, (_, name, value) => {
      if (name === 'cacheControl' || name === 'cache_control') marks.cache_control = value;
      else if (name === 'imageDetail') marks.detail = value;
      else return false;
      return true;
    });
    return marks;
  }
}
