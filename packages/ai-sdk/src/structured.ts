import type { CallOptions, Client } from '@hermes/provider-client';
import { type ChatRequest, type ChatResult, ProviderError } from '@hermes/provider-core';
import { parseJson } from '@hermes/provider-core/json';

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
