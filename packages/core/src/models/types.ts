import type { Effort } from './effort.js';

/** Which tool-call ids a target takes. */
export interface ToolCallIdRule {
  /** A regular expression that a legal id matches. */
  pattern: string;
  /** The length of the letters and digits that replace any other id. Default: 24. */
  length?: number;
}

export type ModelFamily = 'claude' | 'gpt' | 'gemini' | 'kimi' | 'deepseek' | 'mimo' | 'minimax' | (string & {});

/** What is true of a model on every host that serves it. */
export interface ModelRules {
  family?: ModelFamily;
  /** How thinking is asked for. `never`: the model is known not to think. */
  thinking?: 'adaptive' | 'budget' | 'effort' | 'level' | 'never';
  /** The efforts that it takes, from least to most. */
  efforts?: readonly Effort[];
  /** Which of `temperature`, `top_p` and `top_k` it takes. `unless-thinking`: only with reasoning off. */
  sampling?: 'any' | 'none' | 'no-temperature' | 'one-of' | 'unless-thinking';
  /** The cap to send when nobody gives one, because hosts default to far less. */
  defaultMaxTokens?: number;
  maxTokensField?: 'max_tokens' | 'max_completion_tokens';
  developerRole?: boolean;
  /** Every assistant turn must carry `reasoning_content`. */
  echoesReasoning?: boolean;
  /** A replayed tool call must carry a thought signature. */
  signsToolCalls?: boolean;
  /** Tool content must be a string. */
  stringToolContent?: boolean;
  /** The history must not end with an assistant turn. */
  refusesPrefill?: boolean;
  refusesStop?: boolean;
  /** It has no native structured output. */
  refusesSchema?: boolean;
  refusesTools?: boolean;
  textOnly?: boolean;
  /** The ids that it takes on Chat Completions. Other protocols have their own rule. */
  toolCallIds?: ToolCallIdRule;
}

/**
 * Says what is true of the models that it matches. Every rule that matches applies, and later ones win.
 * @example { match: '^prod-chat$', like: 'gpt-5.5' }
 */
export interface ModelRule extends ModelRules {
  /** A regular expression that is searched for in the model id, ignoring case. */
  match: string | RegExp;
  /** The name of the only provider at which the rule applies. Default: every provider. */
  provider?: string;
  /** The id of a model whose rules replace all earlier ones. This rule's other fields then apply on top. */
  like?: string;
}
