import type { SharedV3Warning } from '@ai-sdk/provider';
import type { CallOptions, Client } from '@hermes/provider-client';
import { type ChatRequest, type ChatResult, ProviderError } from '@hermes/provider-core';
import { parseJson } from '@hermes/provider-core/json';
import { inJsonMode } from '@hermes/provider-core/protocol';

/** The reply of `client.object`, which picks the best way for each target, or `undefined` if it does not apply. */
export function askForObject(
  client: Client,
  { response_format: format, ...request }: ChatRequest,
  options: CallOptions,
): Promise<ChatResult> | undefined {
  // A forced tool would keep the model from calling the others.
  if (format?.type !== 'json_schema' || request.tools) return undefined;
  const { name, description, schema } = format.json_schema;
  const asked = { ...request, schemaName: name, schema: description ? { description, ...schema } : { ...schema } };
  return client.object(asked, options).then(
    ({ object, ...result }): ChatResult => {
      // The text stays as it was signed, unless the object had to be dug out of it.
      const json = JSON.stringify(object);
      const text = JSON.stringify(parseJson(result.text)) === json ? result.text : json;
      const others = result.parts.filter((part) => part.type !== 'text');
      return { ...result, text, parts: [...others, { type: 'text', text }] };
    },
    (error: unknown) => {
      // The SDK has its own error, and repair function, for a whole reply that holds no object.
      if (error instanceof ProviderError && error.text !== undefined && error.partial) return error.partial;
      throw error;
    },
  );
}

/** Sends a request, and once more in JSON mode if the server refuses its schema. */
export async function orJsonMode<T>(
  request: ChatRequest,
  warnings: SharedV3Warning[],
  send: (request: ChatRequest) => Promise<T>,
): Promise<T> {
  try {
    return await send(request);
  } catch (error) {
    const refused = error instanceof ProviderError && error.kind === 'bad_request' && error.status !== undefined;
    if (!refused || request.response_format?.type !== 'json_schema' || !/format|schema/i.test(error.message))
      throw error;
    const details = 'The server refused the schema, so the system text gives it.';
    warnings.push({ type: 'compatibility', feature: 'responseFormat', details });
    return send(inJsonMode(request));
  }
}
