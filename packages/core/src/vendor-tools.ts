import type { JsonObject } from './json.js';

/**
 * A tool that the vendor runs itself. `web_search` and `code_execution` become the target's own tool, and a target
 * without one refuses the request. Any other type goes out as written.
 * @example { type: 'web_search', allowed_domains: ['nodejs.org'] }
 */
export interface VendorTool {
  type: 'web_search' | 'code_execution' | (string & {});
  /** A target that lacks the tool drops it, with an adjustment. Default: false. */
  optional?: boolean;
  /** The tool as each protocol spells it, by `apiMode`. It is used in place of the target's usual one. */
  native?: Readonly<Record<string, JsonObject>>;
  allowed_domains?: readonly string[];
  blocked_domains?: readonly string[];
  max_uses?: number;
  search_context_size?: 'low' | 'medium' | 'high';
  user_location?: { type?: 'approximate'; city?: string; region?: string; country?: string; timezone?: string };
  function?: undefined;
  [field: string]: unknown;
}

/**
 * The body fields that one of the two portable tools becomes. They are merged as `extra_body` is. A string such as
 * `'$max_uses'` stands for that option of the tool, and its field is left out when the option is not set.
 * @example { type: 'web_search', body: { tools: [{ type: 'browse', only: '$allowed_domains' }] } }
 */
export interface VendorToolRule {
  type: 'web_search' | 'code_execution';
  /** A regular expression, matched against the lower-case model id. Default: every model. */
  models?: string | RegExp;
  /** Default: the profile's. */
  apiMode?: string;
  /** Empty for a model that uses the tool unasked. Default: the protocol's own form of the tool. */
  body?: JsonObject;
}
