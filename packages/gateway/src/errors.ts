import { ProviderError } from '@hermes/provider-core';
import { type Failure, failureOf } from '@hermes/provider-dialects';

/**
 * When every target has failed, the error to report is that of the model that the caller named. A fallback's 404 or
 * 400 would tell them to fix a request that is not at fault.
 */
export function firstTargetsError(error: ProviderError): ProviderError {
  return error.cause instanceof ProviderError ? Object.assign(error.cause, { attempts: error.attempts }) : error;
}

const firstSentence = (text: string): string => /^.*?\.(?=\s|$)/s.exec(text)?.[0] ?? text;

/** The client's advice is for whoever set it up. A caller can only choose another model, wait, or tell the operator. */
function forCaller({ kind, status = 0, message }: ProviderError, failure: Failure, hasAliases: boolean): string {
  if (status >= 400) return failure.message;
  if (kind === 'timeout') return 'The provider did not answer in the time that the gateway allows. Try again.';
  if (message.startsWith('The request names no model')) return 'The request names no model. Name one from /v1/models.';
  if (kind !== 'config') return failure.message;
  if (/^(Unknown provider|Write the model)/.test(message)) {
    if (hasAliases) return 'The gateway has no model of that name. Ask for one from /v1/models.';
    const unknown = /^Unknown provider ".*?"\.( Did you mean .*?\?)?/.exec(message)?.[0] ?? 'Unknown model.';
    return `${unknown} Ask for one from /v1/models, written as provider:model.`;
  }
  const variables = / Set ([A-Z][A-Z\d_]+( or [A-Z][A-Z\d_]+)*)/.exec(message)?.[1];
  const fix = variables ? `set ${variables}` : 'fix its set-up';
  return `${firstSentence(message)} Choose another model from /v1/models, or ask the gateway's operator to ${fix}.`;
}

/** What the caller is told about anything thrown. An unexpected error may hold a secret, so only the console gets it. */
export function reported(thrown: unknown, hasAliases: boolean): Failure {
  const failure = failureOf(thrown);
  if (failure.unexpected) console.error(thrown);
  return thrown instanceof ProviderError ? { ...failure, message: forCaller(thrown, failure, hasAliases) } : failure;
}
