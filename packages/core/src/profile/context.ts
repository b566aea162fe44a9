import type { Adjust } from '../adjustment.js';
import type { CredentialStore } from '../credential-store.js';
import type { JsonObject } from '../json.js';
import type { Reasoning } from '../models/effort.js';
import type { ModelRules } from '../models/types.js';
import type { ModelInfo } from '../result.js';
import type { ApiMode, Env } from './data.js';

/** What a hook may read. */
export interface HookContext {
  /** The model id, without the provider's name. Empty while listing models. */
  model: string;
  sessionId: string | undefined;
  /** What is true of the model here, from every layer of rules. */
  rules: ModelRules;
  /**
   * The caller's `reasoning`, fitted to the model's rules: the effort is one that the model takes, and "off" has become
   * the least effort if it cannot stop. `reasoning_effort` arrives as `{ effort }`.
   */
  reasoning: Reasoning | undefined;
  /** The same, as the caller gave it. */
  requestedReasoning: Reasoning | undefined;
  baseUrl: string;
  apiMode: ApiMode;
  providerOptions: JsonObject;
  apiKey: string | undefined;
  /** Whether the client's `apiKey` is a function, as it is for short-lived tokens. */
  keyFromFunction: boolean;
  env: Env;
  credentials: CredentialStore | undefined;
  /** The client's transport, with its proxy rules. It refuses to send in a dry run. */
  fetch: typeof fetch;
  /** True in `buildRequest`, where a hook must use no network. */
  dryRun: boolean;
  /** Explains a change in the result's `adjustments`. */
  adjust: Adjust;
}

export interface AuthorizeContext extends HookContext {
  /** True on the one retry after a 401: renew any cached token. */
  rejected: boolean;
}

export interface ListContext extends HookContext {
  /** Whether the caller wants each model's `details`, which may be worth further requests. */
  wantsDetails: boolean;
  /** Like `getJson`, but it posts `body`. */
  postJson(url: string, body: JsonObject): Promise<unknown>;
  /** Fetches JSON with the same key and headers as a chat. `url` is absolute, or a path under the base URL. */
  getJson(url: string, options?: { anonymous?: boolean }): Promise<unknown>;
  /** The models at `url`, from every page. Default: the profile's `modelsUrl`, else the protocol's own list. */
  list(url?: string, options?: { anonymous?: boolean }): Promise<ModelInfo[]>;
}

export interface CountContext extends HookContext {
  /** Posts JSON with the same key and headers as a chat. `url` is absolute, or a path under the base URL. */
  postJson(url: string, body: JsonObject): Promise<JsonObject>;
  /** The same request in another built-in protocol, for a vendor that counts only in that one. */
  buildFor(apiMode: ApiMode): Promise<{ path: string; body: JsonObject }>;
}
