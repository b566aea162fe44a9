import type { Adjustment, ChatRequest, JsonObject } from '@hermes/provider-core';
import { asNumber, asObjects, asString, compact, isObject } from '@hermes/provider-core/json';
import type { RequestHead } from '../dialect.js';
import { budgetOf, capAt, invalid, objectsAt, reasoningOf, seedOf, stringAt } from '../reading/fields.js';
import { guard } from '../reading/guard.js';
import { History } from '../reading/history.js';
import { Translation } from '../reading/translation.js';
import type { Reading } from '../writing/block-call.js';
import { ContentsReader, withoutSeals } from './contents.js';
import { GeminiEncoder } from './encoder.js';
import { camel, listed, toJsonSchema } from './spelling.js';

export const API_MODE = 'gemini';
/** Clients leave the `:` and `/` of a model's name unescaped. */
export const ROUTE: RegExp = /^\/v1(?:beta|alpha)?\/models\/(.+):(generateContent|streamGenerateContent|countTokens)$/;

const PORTABLE: Record<string, string> = {
  googleSearch: 'web_search',
  googleSearchRetrieval: 'web_search',
  codeExecution: 'code_execution',
};

function modelIn(path: string): string {
  try {
    return decodeURIComponent(ROUTE.exec(path)?.[1] ?? '');
  } catch {
    return invalid('model', 'is not properly escaped in the path.');
  }
}

function toFunction(declaration: JsonObject): JsonObject {
  const { name, description, parameters, parametersJsonSchema } = camel(declaration);
  const schema = toJsonSchema(parametersJsonSchema ?? parameters);
  return {
    type: 'function',
    function: compact({ name: stringAt(name, 'tools: name'), description, parameters: schema }),
  };
}

function toolFields(tools: unknown, config: JsonObject, translation: Translation): JsonObject {
  const { mode: given, allowedFunctionNames: names } = camel(config.functionCallingConfig);
  const allowed = Array.isArray(names) && names.length ? new Set(names) : undefined;
  const offered = objectsAt(listed(tools), 'tools').flatMap((tool, i) => {
    const { functionDeclarations, ...others } = camel(tool);
    const declared = objectsAt(listed(functionDeclarations), 'tools[].functionDeclarations', i);
    const vendors = Object.keys(others).flatMap((name) =>
      translation.vendorTool(`tools[${i}].${name}`, Object.hasOwn(PORTABLE, name) ? PORTABLE[name] : undefined, false),
    );
    return [...declared.filter(({ name }) => allowed?.has(name) ?? true).map(toFunction), ...vendors];
  });
  const mode = asString(given).toUpperCase();
  const forced = allowed?.size === 1 ? { type: 'function', function: { name: [...allowed][0] } } : 'required';
  const choice = mode === 'ANY' ? forced : mode === 'NONE' ? 'none' : undefined;
  return { tools: offered.length ? offered : undefined, tool_choice: choice };
}

function toReasoning(
  { thinkingBudget, thinkingLevel, includeThoughts }: JsonObject,
  translation: Translation,
): JsonObject | undefined {
  const level = asString(thinkingLevel).toLowerCase();
  const budget = asNumber(thinkingBudget);
  if (level && !level.includes('unspecified')) return reasoningOf(level, 'thinkingLevel', translation);
  if (budget !== undefined && budget >= 0) return budget ? budgetOf(budget) : { enabled: false };
  return budget || includeThoughts ? { enabled: true } : undefined;
}

function generationFields(config: JsonObject, translation: Translation): JsonObject {
  const { temperature, topP, topK, seed, presencePenalty, frequencyPenalty, maxOutputTokens, ...others } = config;
  const { stopSequences, responseMimeType, responseSchema, responseJsonSchema, thinkingConfig, ...rest } = others;
  translation.dropAll(rest, 'generationConfig.');
  // Gemini CLI always sets `topK`, and OpenAI's servers refuse it.
  if (topK != null) translation.drop('generationConfig.topK');
  const schema = toJsonSchema(responseJsonSchema ?? responseSchema);
  const json = schema ? { type: 'json_schema', json_schema: { name: 'response', schema } } : { type: 'json_object' };
  return {
    temperature,
    top_p: topP,
    seed: seedOf(seed),
    presence_penalty: presencePenalty,
    frequency_penalty: frequencyPenalty,
    max_tokens: capAt(maxOutputTokens, 'generationConfig.maxOutputTokens'),
    stop: stopSequences,
    response_format: schema || responseMimeType === 'application/json' ? json : undefined,
    reasoning: toReasoning(camel(thinkingConfig), translation),
  };
}

export function readGemini(head: RequestHead, given: JsonObject): Reading {
  // A count may wrap the request.
  const wrapped = camel(given).generateContentRequest ?? given;
  if (!isObject(wrapped)) invalid('generateContentRequest', 'must be an object.');
  const body = camel(wrapped);
  if (Number(camel(body.generationConfig).candidateCount) > 1)
    invalid('generationConfig.candidateCount', 'must be 1, because a call has one reply. Make several calls.');
  const adjustments: Adjustment[] = [];
  guard(body, adjustments);
  const { model: _, ...sent } = body;
  const { contents, systemInstruction, tools, toolConfig, generationConfig, ...rest } = sent;
  const translation = new Translation();
  if (rest.cachedContent) translation.cannot('cachedContent');
  translation.dropAll(rest);

  const turns = objectsAt(listed(contents), 'contents');
  if (!turns.length) invalid('contents', 'must hold at least one content.');
  const history = new History(API_MODE, translation);
  for (const { text } of asObjects(listed(camel(systemInstruction).parts))) history.system(asString(text));
  new ContentsReader(history, translation).read(turns);
  const config = camel(generationConfig);
  const request = compact({
    model: modelIn(head.path),
    messages: history.finish(),
    ...toolFields(tools, camel(toolConfig), translation),
    ...generationFields(config, translation),
  }) as ChatRequest;

  const verbatim: Reading['forwarded']['verbatim'] = () => {
    if (history.sealed === 'own protocol') return undefined;
    const capped = request.max_tokens ? { ...config, maxOutputTokens: request.max_tokens } : generationConfig;
    return {
      body: { ...sent, contents: history.sealed === 'no' ? contents : withoutSeals(turns), generationConfig: capped },
    };
  };
  const hidesThoughts = !camel(config.thinkingConfig).includeThoughts;
  return {
    request,
    stream: head.path.endsWith(':streamGenerateContent'),
    adjustments,
    translation,
    forwarded: { apiMode: API_MODE, verbatim },
    returns: 'text',
    encoder: new GeminiEncoder({ hidesThoughts, asList: !/(^|&)\$?alt=sse(&|$)/.test(head.query) }),
  };
}
