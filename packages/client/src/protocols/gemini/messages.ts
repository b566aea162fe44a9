import type { JsonObject } from '@hermes/provider-core';
import { asObject, compact, isObject, parseExact, parseJson } from '@hermes/provider-core/json';
import {
  GEMINI_SIGNATURE_BYPASS,
  type MediaPart,
  type Part,
  type ProtocolRequest,
  type ToolCallPart,
  type ToolResultPart,
  type Turn,
} from '@hermes/provider-core/protocol';

function mediaPart({ mediaType: mimeType, base64, url, fileId }: MediaPart): JsonObject {
  return base64 === undefined
    ? { fileData: { mimeType, fileUri: url ?? fileId } }
    : { inlineData: { mimeType, data: base64 } };
}

function signatureOf({ data }: ToolCallPart): unknown {
  return data?.thoughtSignature ?? asObject(data?.google).thought_signature;
}

const DEEPEST_RESULT = 32;

function nestsPast(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => nestsPast(inner, levels - 1));
}

/** A result must be an object. JSON text becomes one only if that loses nothing, as a long integer would. */
function toResponse({ content, isError }: ToolResultPart): JsonObject {
  const text = content.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n');
  if (isError) return { error: text || 'See the attachment below.' };
  const parsed = text.startsWith('{') && !/\d{16}|"\$ref"/.test(text) ? parseJson(text) : undefined;
  return isObject(parsed) && !nestsPast(parsed, DEEPEST_RESULT)
    ? parsed
    : { output: text || 'See the attachment below.' };
}

export function toContents(turns: Turn[], { rules, adjust }: ProtocolRequest): JsonObject[] {
  // Only an id that the server issued goes back, because Vertex refuses the field.
  const issued = new Set<string>();

  return turns.map(({ role, parts }) => {
    const attachments: JsonObject[] = [];
    const firstCall = parts.find((part) => part.type === 'tool_call');

    function toPart(part: Part): JsonObject | undefined {
      switch (part.type) {
        case 'text':
          return { text: part.text, ...part.data };
        case 'native':
          return part.data;
        case 'tool_call': {
          if (part.data?.hasId) issued.add(part.id);
          let thoughtSignature = signatureOf(part);
          if (!thoughtSignature && part === firstCall && rules.signsToolCalls) {
            adjust('messages', 'added', "a call that Gemini did not sign gets Google's bypass value");
            thoughtSignature = GEMINI_SIGNATURE_BYPASS;
          }
          const id = issued.has(part.id) ? part.id : undefined;
          return compact({
            functionCall: compact({ id, name: part.name, args: parseExact(part.arguments) }),
            thoughtSignature,
          });
        }
        case 'tool_result': {
          for (const inner of part.content) {
            if (inner.type === 'text') continue;
            adjust(inner.path, 'moved', "a result's media follows the turn's results");
            attachments.push(mediaPart(inner));
          }
          const id = issued.has(part.id) ? part.id : undefined;
          return { functionResponse: compact({ id, name: part.name, response: toResponse(part) }) };
        }
        default:
          return mediaPart(part);
      }
    }

    let wire = parts.map(toPart);
    if (attachments.length) {
      const results = parts.findLastIndex((part) => part.type === 'tool_result') + 1;
      wire = wire.slice(0, results).concat(attachments, wire.slice(results));
    }
    return { role: role === 'assistant' ? 'model' : 'user', parts: wire };
  });
}
