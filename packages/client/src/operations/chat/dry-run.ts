import type { Adjustment, ChatRequest, JsonObject } from '@hermes/provider-core';
import { needsKey } from '@hermes/provider-core/internal';
import { openSession } from '../../attempt/attempt.js';
import { address } from '../../attempt/send.js';
import { isSecretName, MASK, redact, secretsOf } from '../../call/secrets.js';
import { Concessions } from '../../recovery/concessions.js';
import { peekKey } from '../../target/credentials.js';
import { resolveModel } from '../../target/resolve.js';
import type { ClientState } from '../../target/state.js';
import { mapStrings } from './repair/strings.js';
import { buildChat } from './request/build.js';
import { validateRequest } from './request/validate.js';

export interface BuildOptions {
  /** Show keys and secret headers as they would be sent. Default: each is `***`. */
  revealSecrets?: boolean;
  /** Build what `stream` would send. Default: what `chat` would. */
  stream?: boolean;
}

/** The HTTP request that a call would make. */
export interface BuiltRequest {
  url: string;
  method: string;
  /** Names are in lower case. */
  headers: Record<string, string>;
  body: JsonObject;
  adjustments: Adjustment[];
}

function masked({ url, method, headers, body, adjustments }: BuiltRequest, key: string | undefined): BuiltRequest {
  const secrets = [key, ...secretsOf({ url, method, headers })];
  const shown = Object.entries(headers).map(([name, value]) => [
    name,
    isSecretName(name) ? (/^Bearer /.exec(value)?.[0] ?? '') + MASK : redact(value, secrets),
  ]);
  return {
    url: redact(url, secrets),
    method,
    headers: Object.fromEntries(shown),
    // A local server's key may be a plain word such as "ollama", which the prompt is free to hold.
    body: key && !/^[a-z]{1,12}$/i.test(key) ? mapStrings(body, (text) => redact(text, [key])) : body,
    adjustments,
  };
}

/** Builds a request with no key and no network, through the same code as a call. */
export async function dryRun(
  state: ClientState,
  request: ChatRequest,
  options: BuildOptions = {},
): Promise<BuiltRequest> {
  validateRequest(request);
  const { target, model } = await resolveModel(state, state.options, request.model ?? state.options.model);
  const key = await peekKey(state, target);
  const session = await openSession(
    state,
    target,
    { model, key, concessions: new Concessions(), dryRun: true },
    request,
  );
  const { path, body, headers: extra, stream } = await buildChat(request, session, options.stream ?? false);
  const standIn = needsKey(target.profile) || target.settings.apiKey ? MASK : undefined;
  const { url, method, headers } = address(session, { path, headers: extra, stream, body: '' }, key ?? standIn);
  const built = { url, method, headers, body, adjustments: session.adjustments };
  return options.revealSecrets ? built : masked(built, key);
}
