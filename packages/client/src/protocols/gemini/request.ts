import type { JsonObject, ToolChoice } from '@hermes/provider-core';
import { compact } from '@hermes/provider-core/json';
import {
  bareSchema,
  dropFields,
  forcedTool,
  geminiModelPath,
  geminiThinking,
  type ProtocolRequest,
  type WireRequest,
} from '@hermes/provider-core/protocol';
import {
  mapSchema,
  rewriteOnce,
  rewriteTools,
  withDeclaredRequired,
  withoutKeywords,
  withPrefixItems,
} from '@hermes/provider-core/schema';
import { toContents } from './messages.js';

const MODES = { auto: 'AUTO', none: 'NONE', required: 'ANY' };

/** The JSON Schema fields keep `$ref` and `oneOf`, which `parameters` would lose, but still refuse a few things. */
function toGeminiSchema(schema: JsonObject): JsonObject {
  return mapSchema(schema, (given) => {
    let node = withDeclaredRequired(withPrefixItems(withoutKeywords(given, '$schema', '$comment')));
    if (node.required !== given.required && !(node.required as unknown[]).length)
      node = withoutKeywords(node, 'required');
    return 'const' in node ? { ...withoutKeywords(node, 'const'), enum: [node.const] } : node;
  });
}

function toTools({ tools, adjust }: ProtocolRequest): JsonObject[] {
  const functionDeclarations = rewriteTools(tools, toGeminiSchema, adjust, 'Gemini refuses some legal JSON Schema').map(
    (tool, i) => {
      const { name, description, parameters, strict } = tool.function;
      if (strict) adjust(`tools[${i}].function.strict`, 'dropped', 'this protocol has no such field');
      return compact({ name, description, parametersJsonSchema: parameters });
    },
  );
  return [{ functionDeclarations }];
}

function toCallingConfig(choice: ToolChoice): JsonObject {
  return typeof choice === 'object'
    ? { mode: 'ANY', allowedFunctionNames: [forcedTool(choice)] }
    : { mode: MODES[choice] };
}

export const chatPath = (model: string, stream: boolean): string =>
  `${geminiModelPath(model)}:${stream ? 'streamGenerateContent?alt=sse' : 'generateContent'}`;

export function buildRequest(request: ProtocolRequest): WireRequest {
  const { adjust } = request;
  const { system, turns } = request.conversation({ userFirst: true, userLast: true });
  if (request.rules.refusesSystem && system.length) {
    adjust('messages', 'moved', 'this model has no system role, so its text opens the first user turn');
    turns[0]?.parts.unshift(...system.splice(0));
  }
  const {
    temperature,
    top_p,
    top_k,
    stop,
    seed,
    frequency_penalty,
    presence_penalty,
    logprobs,
    top_logprobs,
    modalities,
    tool_choice,
    response_format: format,
    ...rest
  } = request.fields;
  dropFields(rest, adjust);
  const given = bareSchema(format, adjust);
  const schema = given && rewriteOnce(given, toGeminiSchema);
  if (schema !== given)
    adjust('response_format.json_schema.schema', 'changed', 'Gemini refuses some legal JSON Schema');

  const body = compact({
    systemInstruction: system.length ? { parts: system.map(({ text }) => ({ text })) } : undefined,
    contents: toContents(turns, request),
    tools: request.tools.length ? toTools(request) : undefined,
    toolConfig: tool_choice && { functionCallingConfig: toCallingConfig(tool_choice) },
    generationConfig: compact({
      temperature,
      topP: top_p,
      topK: top_k,
      seed,
      frequencyPenalty: frequency_penalty,
      presencePenalty: presence_penalty,
      responseLogprobs: logprobs || undefined,
      logprobs: top_logprobs || undefined,
      responseModalities: Array.isArray(modalities) ? modalities.map((each) => String(each).toUpperCase()) : undefined,
      maxOutputTokens: request.maxTokens,
      stopSequences: stop ? [stop].flat() : undefined,
      responseMimeType: format && format.type !== 'text' ? 'application/json' : undefined,
      responseJsonSchema: schema,
      thinkingConfig: geminiThinking(request.rules, request.reasoning, adjust),
    }),
  });
  return { path: chatPath(request.model, request.stream), body: body ?? {} };
}
