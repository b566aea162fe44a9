import { asString, type JsonObject } from '../json.js';
import type { HookContext } from '../profile/types.js';
import { hostnameOf } from '../url.js';

/**
 * A `prepareBody` hook for a host that knows `anthropic/claude-sonnet-4.6`, as aggregators spell it, only as
 * `claude-sonnet-4-6`. Other ids are left alone, and so is any other host, since a proxy may have its own names.
 */
export function hyphenateClaudeIds(host: string): (body: JsonObject, context: HookContext) => JsonObject {
  return (body, { baseUrl }) => {
    const model = asString(body.model);
    const respelled = /^(anthropic\/claude-|claude-.*\.)/.test(model) && hostnameOf(baseUrl) === host;
    return respelled ? { ...body, model: model.replace('anthropic/', '').replaceAll('.', '-') } : body;
  };
}
