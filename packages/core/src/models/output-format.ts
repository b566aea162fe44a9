import type { JsonObject } from '../json.js';
import type { Adjust, ChatRequest, ResponseFormat } from '../request.js';
import { rewriteOnce } from '../schema/rewrite-once.js';

const asText = (schema: JsonObject): { text: string } => ({ text: JSON.stringify(schema) });

/** The words that ask for a response format, for a target that has no field for it. */
export function jsonInstruction(format: ResponseFormat | undefined, adjust?: Adjust): string | undefined {
  if (!format || format.type === 'text') return undefined;
  adjust?.('response_format', 'changed', 'the target has no field for it, so the system text asks for it');
  const schema = format.type === 'json_schema' ? format.json_schema.schema : undefined;
  return `Reply with one JSON object and nothing else.${schema ? ` It must fit this JSON Schema: ${rewriteOnce(schema, asText).text}` : ''}`;
}

/** The request in JSON mode, with its schema given in the system text. */
export function inJsonMode(request: ChatRequest): ChatRequest {
  const instruction = jsonInstruction(request.response_format) ?? '';
  const [first, ...rest] = request.messages;
  // Some chat templates take only one system message.
  const joins = first?.role === 'system' && typeof first.content === 'string';
  const system = { role: 'system', content: joins ? `${first.content}\n\n${instruction}` : instruction } as const;
  return {
    ...request,
    messages: [system, ...(joins ? rest : request.messages)],
    response_format: { type: 'json_object' },
  };
}
