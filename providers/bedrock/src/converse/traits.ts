import type { Effort, JsonObject } from '@hermes/provider-core';
import { effortRange } from '@hermes/provider-core/hooks';

export type BlockKind = 'text' | 'image' | 'document' | 'video' | 'audio';

/** What Converse takes for one model. It answers 400 to anything else. */
export interface Traits {
  media: readonly BlockKind[];
  /** The media that may stand inside a tool result. */
  inResults: readonly BlockKind[];
  /** What may share a turn with a tool result. */
  besideResults: readonly BlockKind[];
  /** Which `toolChoice` modes it has. */
  toolChoices: readonly string[];
  /** It has native structured output and strict tools. */
  schemas: boolean;
  stopSequences: boolean;
  sampling: boolean;
  /** Where a cache point may go. */
  cachePoints: 'anywhere' | 'after-text' | 'nowhere';
  hourLongCache: boolean;
  topK?(topK: number): JsonObject;
  /** For models other than Claude. `efforts` runs from least to most. */
  reasoning?: {
    efforts: readonly Effort[];
    /** The efforts that are left once the request sets a cap or a sampling field. Default: all. */
    effortsWithLimits?: readonly Effort[];
    fields(effort: Effort): JsonObject;
  };
}

const EVERY_KIND: BlockKind[] = ['text', 'image', 'document', 'video', 'audio'];
const LOW_TO_HIGH = effortRange('low', 'high');

/** An id that names no family, such as an application profile's ARN, gets what the caller asked for. */
const UNKNOWN: Traits = {
  media: EVERY_KIND,
  inResults: ['image'],
  besideResults: EVERY_KIND,
  toolChoices: ['auto', 'any', 'tool'],
  schemas: true,
  stopSequences: true,
  sampling: true,
  cachePoints: 'anywhere',
  hourLongCache: true,
};

const flatEffort = (effort: Effort): JsonObject => ({ reasoning_effort: effort });
const nestedEffort = (effort: Effort): JsonObject => ({ reasoning: { effort } });

// Each row whose pattern matches the lower-case id applies, later rows winning.
const ROWS: [RegExp, Partial<Traits>][] = [
  [/(^|[./])[a-z][a-z\d]*\.[a-z]/, { media: ['image', 'document'], cachePoints: 'nowhere', hourLongCache: false }],
  [
    /claude/,
    {
      inResults: ['image', 'document'],
      besideResults: ['text', 'image'],
      cachePoints: 'anywhere',
      hourLongCache: true,
      topK: (topK) => ({ top_k: topK }),
    },
  ],
  [/claude-([23]|v2|instant|(opus|sonnet)-4-(1-|2025))/, { schemas: false, hourLongCache: false }],
  [/claude-fable-5/, { schemas: false }],
  [/claude-(v2|instant|3-(opus|sonnet|haiku))/, { cachePoints: 'nowhere' }],

  [
    /amazon\.|meta\.|cohere\.|ai21\.|writer\.|xai\.|deepseek\.r1|mistral\.(m\w+-(7b|8x|\w+-24)|pixtral)/,
    { schemas: false },
  ],
  [/amazon\.nova/, { media: EVERY_KIND, cachePoints: 'after-text', topK: (topK) => ({ inferenceConfig: { topK } }) }],
  [/amazon\.nova-micro/, { media: [] }],
  [
    /amazon\.nova-[2-9]/,
    {
      reasoning: {
        efforts: ['none', ...LOW_TO_HIGH],
        effortsWithLimits: ['none', 'low', 'medium'],
        fields: (effort) => ({
          reasoningConfig: effort === 'none' ? { type: 'disabled' } : { type: 'enabled', maxReasoningEffort: effort },
        }),
      },
    },
  ],

  [/meta\.|cohere\.|ai21\.|writer\./, { toolChoices: [] }],
  [/meta\.|mistral\.|writer\./, { besideResults: [] }],
  [/meta\./, { inResults: ['image', 'document'] }],
  [/mistral\./, { inResults: ['document'], toolChoices: ['auto', 'any'] }],
  [/voxtral/, { media: ['audio'] }],
  [/qwen\.|moonshot(ai)?\./, { inResults: [] }],

  [/(openai|xai|qwen|google|zai|moonshot(ai)?|minimax|nvidia)\./, { stopSequences: false }],
  [/deepseek\.v3\.2|palmyra-vision|devstral|magistral|ministral|mistral-large-3|voxtral/, { stopSequences: false }],

  [/openai\.gpt-oss/, { reasoning: { efforts: LOW_TO_HIGH, fields: flatEffort } }],
  [
    /openai\.gpt-\d|xai\./,
    { sampling: false, reasoning: { efforts: effortRange('low', 'xhigh'), fields: nestedEffort } },
  ],
  [/zai\./, { reasoning: { efforts: effortRange('low', 'max'), fields: flatEffort } }],
  [/deepseek\.v3\.2|zai\.glm-(4|5(?!\.[3-9]))/, { reasoning: { efforts: ['none', 'high'], fields: flatEffort } }],
  [
    /qwen\.qwen3(?!-coder)/,
    { reasoning: { efforts: ['none', ...LOW_TO_HIGH], fields: (effort) => ({ reasoning_config: effort }) } },
  ],
];

export function traitsOf(model: string): Traits {
  const id = model.toLowerCase();
  return Object.assign({}, UNKNOWN, ...ROWS.filter(([pattern]) => pattern.test(id)).map(([, row]) => row));
}
