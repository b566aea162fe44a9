// A target that enforces only part of a schema may write a value that the whole of it rules out.
import { type ChatRequest, type ChatResult, type JsonObject, ProviderError } from '@hermes/provider-core';
import { parseJson } from '@hermes/provider-core/json';
import { hasRelaxedTools, relaxedFormat } from '../request/relaxed.js';

/** Why a JSON text does not fit a schema. Text that is not JSON fails in the caller's own parser. */
async function faultIn(text: string, schema: JsonObject): Promise<string | undefined> {
  const value = parseJson(text);
  if (value === undefined) return undefined;
  const { validatorOf } = await import('../../schema/validate.js');
  // The reply has been paid for, so a schema that only the vendor can read is no reason to withhold it.
  const validate = await validatorOf(schema, 'schema').catch(() => undefined);
  return (await validate?.(value, () => value))?.fault;
}

/** Throws if the text breaks the request's format. A call that breaks its strict tool's schema gets an `error`. */
export async function checkSchemas(request: ChatRequest, result: ChatResult): Promise<void> {
  const { tools } = request;
  const { adjustments, provider, text } = result;
  const schema = relaxedFormat(request, adjustments);
  if (schema && result.finishReason === 'stop') {
    const fault = await faultIn(result.parts.findLast((part) => part.type === 'text')?.text ?? '', schema);
    const details = { provider, text, partial: result, retryable: false };
    if (fault) throw new ProviderError('invalid_response', `The reply does not fit the schema: ${fault}`, details);
  }
  for (const call of hasRelaxedTools(request, adjustments) ? result.toolCalls : []) {
    const tool = tools?.find((each) => each.type === 'function' && each.function?.name === call.name)?.function;
    const fault = tool?.strict && tool.parameters && (await faultIn(call.rawArguments, tool.parameters));
    if (!fault || call.error) continue;
    const part = result.parts.find((each) => each.type === 'tool_call' && each.id === call.id);
    const broken = { arguments: undefined, error: `The arguments do not fit the schema: ${fault}` };
    for (const each of [call, part ?? {}]) Object.assign(each, broken);
  }
}
