import type { Effort } from './effort.js';

/** Which tool-call ids a target takes. */
export interface ToolCallIdRule {
  /** A regular expression that a legal id matches. */
  pattern: string;
  /** The length of the letters and digits that replace any other id. Default: 24. */
  length?: number;
}

export type ModelFamily =
  'claude' | 'gpt' | 'gemini' | 'grok' | 'kimi' | 'deepseek' | 'mimo' | 'minimax' | (string & {});

/** What is true of one model at one provider. A field that is left out is not known. */
export interface ModelRules {
  /** The id of the model that this one is like. Code that looks at an id should look at this one first. */
  like?: string;
  family?: ModelFamily;
  /** How thinking is asked for. `never`: the model is known not to think. */
  thinking?: 'adaptive' | 'budget' | 'effort' | 'level' | 'never';
  /** Whether it thinks when the request says nothing about that. */
  thinksByDefault?: boolean;
  /**
   * The efforts that it takes, from least to most. Without `none` it cannot stop thinking, and with an empty list it
   * takes no reasoning setting at all.
   */
  efforts?: readonly Effort[];
  /** It cannot stop thinking, and has no `efforts` that would say so. */
  alwaysThinks?: boolean;
  /** It cannot be asked for a summary of its reasoning. */
  refusesSummary?: boolean;
  /** On its maker's own Chat Completions, it takes tools only with reasoning off. */
  chatToolsRefuseReasoning?: boolean;
  /**
   * Which of `temperature`, `top_p` and `top_k` it takes. `one-of`: `temperature` or `top_p`, not both.
   * `unless-thinking`: these and the penalties, but only while it does not think.
   */
  sampling?: 'any' | 'none' | 'no-temperature' | 'one-of' | 'unless-thinking';
  /** It refuses `frequency_penalty` and `presence_penalty`. */
  refusesPenalties?: boolean;
  /** When `tool_choice` may force a call. */
  forcedTools?: 'always' | 'unless-thinking' | 'never';
  /** The cap to send when nobody gives one, because hosts default to far less. */
  defaultMaxTokens?: number;
  maxTokensField?: 'max_tokens' | 'max_completion_tokens';
  /** It prefers the `developer` role to `system`. */
  developerRole?: boolean;
  /** On the Messages protocol, a later system message stays in place and does not join the first. */
  laterSystemMessages?: boolean;
  /** It has no system role on the Gemini protocol. */
  refusesSystem?: boolean;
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
