import { type ChatRequest, ProviderError } from '@hermes/provider-core';
import { EFFORTS, refuse } from '@hermes/provider-core/hooks';
import { didYouMean } from '@hermes/provider-core/internal';
import { asString, isObject, LongInteger } from '@hermes/provider-core/json';

const ROLES = ['system', 'developer', 'user', 'assistant', 'tool'];
const NUMBERS = ['temperature', 'top_p', 'top_k', 'frequency_penalty', 'presence_penalty', 'seed'];
const CAPS = ['max_tokens', 'max_completion_tokens'];

function partFault(part: unknown): string | undefined {
  if (typeof part === 'string') return undefined;
  if (!isObject(part) || typeof part.type !== 'string') return " must be a part such as { type: 'text', text }.";
  const inner = part[part.type];
  if (part.type === 'text' || part.type === 'refusal')
    return typeof inner === 'string' ? undefined : `.${part.type} must be a string.`;
  const needs = { image_url: ['url'], file: ['file_data', 'file_id'], input_audio: ['data'] }[part.type];
  if (!Array.isArray(needs) || (isObject(inner) && needs.some((key) => typeof inner[key] === 'string')))
    return undefined;
  return `.${part.type}.${needs[0]} must be a string.`;
}

function callFault(call: unknown): string | undefined {
  if (!isObject(call) || !isObject(call.function)) return '.function must be { name, arguments }.';
  if (typeof call.id !== 'string') return '.id must be a string.';
  const { name, arguments: args } = call.function;
  if (!name || typeof name !== 'string') return '.function.name must be a name.';
  return args == null || typeof args === 'string' ? undefined : '.function.arguments must be a string of JSON.';
}

function toolFault(tool: unknown): string | undefined {
  if (isObject(tool) && tool.type === 'custom')
    return '.type cannot be custom, because a result holds only function calls.';
  // Other types are a vendor's own tools, which only the vendor can judge.
  if (isObject(tool) && typeof tool.type === 'string' && tool.type !== 'function') return undefined;
  if (!isObject(tool) || !isObject(tool.function))
    return ".function is missing. A tool is { type: 'function', function: { name, parameters } }.";
  const { name, parameters } = tool.function;
  if (!name || typeof name !== 'string') return '.function.name must be a name.';
  return parameters == null || isObject(parameters) ? undefined : '.function.parameters must be a JSON Schema object.';
}

/** The path and problem of a list's first faulty item. */
function listFault(list: unknown, fault: (item: unknown) => string | undefined): string | undefined {
  if (!Array.isArray(list)) return ' must be a list.';
  for (let i = 0; i < list.length; i++) {
    const found = fault(list[i]);
    if (found) return `[${i}]${found}`;
  }
  return undefined;
}

function messageFault(message: unknown): string | undefined {
  if (!isObject(message)) return ' must be { role, content }.';
  const { role, content, tool_calls: calls } = message;
  if (typeof role !== 'string' || !ROLES.includes(role)) {
    const given = asString(role).slice(0, 40);
    return `.role ${given && `is "${given}", but `}must be one of ${ROLES.join(', ')}.${didYouMean(given, ROLES)}`;
  }
  if (role === 'tool' && typeof message.tool_call_id !== 'string')
    return '.tool_call_id must be the id of the call that it answers.';
  if (calls != null) {
    const fault = role === 'assistant' ? listFault(calls, callFault) : ' belongs in an assistant message.';
    if (fault) return `.tool_calls${fault}`;
  }
  if (typeof content === 'string' || (content == null && (role === 'assistant' || role === 'tool'))) return undefined;
  const fault = Array.isArray(content) ? listFault(content, partFault) : ' must be a string or a list of parts.';
  return fault && `.content${fault}`;
}

function checkList(name: string, list: unknown, fault: (item: unknown) => string | undefined): void {
  const found = listFault(list, fault);
  if (found) throw new ProviderError('bad_request', `Invalid request: ${name}${found}`);
}

function checkToolChoice({ tool_choice: choice, tools = [] }: ChatRequest): void {
  if (choice == null || choice === 'auto' || choice === 'none') return;
  if (choice !== 'required' && !isObject(choice))
    refuse('tool_choice', "must be auto, none, required or { type: 'function', function: { name } }.");
  if (!tools?.length) refuse('tool_choice', 'forces a tool, but the request has no tools.');
  if (choice === 'required' || choice.type !== 'function') return;
  const name = choice.function?.name;
  if (!tools.some((tool) => tool.function?.name === name))
    refuse('tool_choice.function.name', 'must name one of the tools.');
}

function checkReasoning({ reasoning, reasoning_effort }: ChatRequest): void {
  if (reasoning != null && !isObject(reasoning as unknown)) refuse('reasoning', 'must be { enabled, effort }.');
  if (typeof (reasoning?.enabled ?? true) !== 'boolean') refuse('reasoning.enabled', 'must be true or false.');
  if (!Number.isInteger(reasoning?.budget ?? 0)) refuse('reasoning.budget', 'must be a whole number of tokens.');
  if (!['auto', 'concise', 'detailed'].includes(reasoning?.summary ?? 'auto'))
    refuse('reasoning.summary', 'must be auto, concise or detailed.');
  const effort = reasoning?.effort ?? reasoning_effort;
  if (effort == null || EFFORTS.includes(effort)) return;
  refuse(reasoning?.effort ? 'reasoning.effort' : 'reasoning_effort', `must be one of ${EFFORTS.join(', ')}.`);
}

/** Throws a `bad_request` error with the path to the first fault, before anything is sent. */
export function validateRequest(request: ChatRequest): void {
  const fields = request as object as Record<string, unknown>;
  checkList('messages', fields.messages, messageFault);
  if (request.messages.length === 0) refuse('messages', 'must hold at least one message.');
  if (fields.tools != null) checkList('tools', fields.tools, toolFault);
  for (const name in fields) {
    const value = fields[name];
    if (value == null || name === 'messages') continue;
    if (NUMBERS.includes(name) && !Number.isFinite(value) && !(value instanceof LongInteger))
      refuse(name, 'must be a number.');
    if (CAPS.includes(name) && !(Number.isInteger(value) && Number(value) > 0))
      refuse(name, 'must be a positive whole number.');
    if ((name === 'model' || name === 'session_id') && typeof value !== 'string') refuse(name, 'must be a string.');
    if ((name === 'extra_body' || name === 'native_body' || name === 'response_format') && !isObject(value))
      refuse(name, 'must be an object.');
    if (name === 'native_body' && !Object.values(value).every(isObject))
      refuse(name, 'must hold an object of fields for each protocol, as in { gemini: { labels } }.');
    if (name === 'n' && value !== 1) refuse(name, 'must be 1, because a result holds one reply. Make several calls.');
  }
  const format = request.response_format;
  if (format?.type === 'json_schema' && !isObject(format.json_schema))
    refuse('response_format.json_schema', 'must be { name, schema }.');
  checkToolChoice(request);
  checkReasoning(request);
}
