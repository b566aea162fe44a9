import { type JsonObject, ProviderError } from '@hermes/provider-core';
import { refuse } from '@hermes/provider-core/hooks';
import { isObject } from '@hermes/provider-core/json';
import { homeOfOption } from '../call/check-options.js';

/** Refuses a request that is no object, or that holds an option such as `apiKey`, which would go out in the body. */
export function checkFieldNames(request: unknown): asserts request is JsonObject {
  if (!isObject(request)) refuse('it', 'must be an object.');
  for (const name in request) {
    const home = request[name] !== undefined && homeOfOption(name);
    if (home)
      throw new ProviderError('config', `${name} is an option, not a field of the request. Give it to ${home}.`);
  }
}
