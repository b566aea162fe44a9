// What each model takes on Bedrock's Converse API, where that says nothing about the model elsewhere.
import type { Effort } from '@hermes/provider-core';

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
  strictTools: boolean;
  stopSequences: boolean;
  sampling: boolean;
  /** Where a cache point may go. */
  cachePoints: 'anywhere' | 'after-text' | 'nowhere';
  hourLongCache: boolean;
  /** Where `top_k` goes in `additionalModelRequestFields`, as a path of keys. */
  topKField?: readonly string[];
  /** How a model other than Claude takes its effort. */
  effortField?: 'reasoning_effort' | 'reasoning.effort' | 'reasoning_config' | 'reasoningConfig';
  /** The efforts that are left once the request sets a cap or a sampling field. Default: all. */
  effortsWithLimits?: readonly Effort[];
}

const EVERY_KIND: BlockKind[] = ['text', 'image', 'document', 'video', 'audio'];

/** An id that names no family, such as an application profile's ARN, gets what the caller asked for. */
export const UNKNOWN_TRAITS: Traits = {
  media: EVERY_KIND,
  inResults: ['image'],
  besideResults: EVERY_KIND,
  toolChoices: ['auto', 'any', 'tool'],
  strictTools: true,
  stopSequences: true,
  sampling: true,
  cachePoints: 'anywhere',
  hourLongCache: true,
};

/** Each row whose pattern matches the lower-case id applies, later rows winning. */
export const TRAIT_ROWS: readonly [RegExp, Partial<Traits>][] = [
  [/(^|[./])[a-z][a-z\d]*\.[a-z]/, { media: ['image', 'document'], cachePoints: 'nowhere', hourLongCache: false }],
  [
    /claude/,
    {
      inResults: ['image', 'document'],
      besideResults: ['text', 'image'],
      cachePoints: 'anywhere',
      hourLongCache: true,
      topKField: ['top_k'],
    },
  ],
  [/claude-([23]|v2|instant|(opus|sonnet)-4-(1-|2025))/, { strictTools: false, hourLongCache: false }],
  [/claude-(fable|opus-4-[78])/, { strictTools: false }],
  [/claude-(v2|instant|3-(opus|sonnet|haiku))/, { cachePoints: 'nowhere' }],

  [
    /amazon\.|meta\.|cohere\.|ai21\.|writer\.|xai\.|deepseek\.r1|mistral\.(m\w+-(7b|8x|\w+-24)|pixtral)/,
    { strictTools: false },
  ],
  [/amazon\.nova/, { media: EVERY_KIND, cachePoints: 'after-text', topKField: ['inferenceConfig', 'topK'] }],
  [/amazon\.nova-micro/, { media: [] }],
  [/amazon\.nova-[2-9]/, { effortField: 'reasoningConfig', effortsWithLimits: ['none', 'low', 'medium'] }],

  [/meta\.|cohere\.|ai21\.|writer\./, { toolChoices: [] }],
  [/meta\.|mistral\.|writer\./, { besideResults: [] }],
  [/meta\./, { inResults: ['image', 'document'] }],
  [/mistral\./, { inResults: ['document'], toolChoices: ['auto', 'any'] }],
  [/voxtral/, { media: ['audio'] }],
  [/qwen\.|moonshot(ai)?\./, { inResults: [] }],

  [/(openai|xai|qwen|google|zai|moonshot(ai)?|minimax|nvidia)\./, { stopSequences: false }],
  [/deepseek\.v3\.2|palmyra-vision|devstral|magistral|ministral|mistral-large-3|voxtral/, { stopSequences: false }],

  [/openai\.gpt-oss|zai\.|deepseek\.v3\.2|kimi-k[3-9]/, { effortField: 'reasoning_effort' }],
  [/openai\.gpt-\d|xai\./, { sampling: false, effortField: 'reasoning.effort' }],
  [/qwen\.qwen3(?!-coder)/, { effortField: 'reasoning_config' }],
];
