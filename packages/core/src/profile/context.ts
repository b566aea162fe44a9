import type { Adjust } from '../adjustment.js';
import type { CredentialStore } from '../credential-store.js';
import type { JsonObject } from '../json.js';
import type { Reasoning } from '../models/effort.js';
import type { ModelInfo } from '../result.js';
import type { ApiMode, Env } from './data.js';

/** What a hook may read. */
export interface HookContext {
  /** The model id, without the provider's name. Empty while listing models. */
  model: string;
  sessionId: string | undefined;
  /** The caller's `reasoning`. `reasoning_effort` arrives as `{ effort }`. */
  reasoning: Reasoning | undefined;
  baseUrl: string;
  apiMode: ApiMode;
  providerOptions: JsonObject;
  apiKey: string | undefined;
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
  /** Fetches JSON with the same key and headers as a chat. `url` is absolute, or a path under the base URL. */
  getJson(url: string, options?: { anonymous?: boolean }): Promise<unknown>;
  /** The models at `url`, from every page. Default: the profile's `modelsUrl`, else the protocol's own list. */
  list(url?: string, options?: { anonymous?: boolean }): Promise<ModelInfo[]>;
}

export interface CountContext extends HookContext {
  /** Posts JSON with the same key and headers as a chat. `url` is absolute, or a path under the base URL. */
  postJson(url: string, body: JsonObject): Promise<JsonObject>;
}
