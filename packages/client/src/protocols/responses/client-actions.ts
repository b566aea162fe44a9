// Calls that the server leaves to the client, other than of functions. Each is refused without an answer of its kind.
import type { JsonObject } from '@hermes/provider-core';
import { asObject, asObjects, asString, parseJson } from '@hermes/provider-core/json';

/** `given` is the text if it is a JSON object, whose fields then say more than text can. */
type Answer = (call: JsonObject, text: string, given: JsonObject) => JsonObject;

const isStub = (text: string): boolean => text.startsWith('[No result');

const ANSWERS = new Map<unknown, Answer>([
  ['custom_tool_call', ({ call_id }, output) => ({ type: 'custom_tool_call_output', call_id, output })],
  ['local_shell_call', ({ call_id }, output) => ({ type: 'local_shell_call_output', call_id, output })],
  [
    'apply_patch_call',
    ({ call_id }, text, { status = isStub(text) ? 'failed' : 'completed', output = text }) => ({
      type: 'apply_patch_call_output',
      call_id,
      status,
      output,
    }),
  ],
  [
    'shell_call',
    ({ call_id }, stdout, { output }) => ({
      type: 'shell_call_output',
      call_id,
      output: Array.isArray(output)
        ? output
        : [{ stdout, stderr: '', outcome: { type: 'exit', exit_code: isStub(stdout) ? 1 : 0 } }],
    }),
  ],
  [
    'tool_search_call',
    ({ call_id }, _, { tools }) => ({
      type: 'tool_search_output',
      call_id,
      execution: 'client',
      tools: asObjects(tools),
    }),
  ],
  [
    'mcp_approval_request',
    ({ id }, text) => ({ type: 'mcp_approval_response', approval_request_id: id, approve: text.trim() === 'true' }),
  ],
]);

/** Whether an item waits for the client. The server runs a shell in its own container, and a tool search unless told. */
export function isAwaited({ type, execution, environment }: JsonObject): boolean {
  if (type === 'tool_search_call') return execution === 'client';
  return ANSWERS.has(type) && !asString(asObject(environment).type).startsWith('container');
}

export function awaitedId(item: JsonObject): string | undefined {
  return isAwaited(item) ? asString(item.call_id ?? item.id) : undefined;
}

export function toAnswer(call: JsonObject, text: string): JsonObject | undefined {
  return ANSWERS.get(call.type)?.(call, text, asObject(parseJson(text)));
}
