import { isDeepStrictEqual } from 'node:util';
import type { Client } from '@hermes/provider-client';
import type { ChatMessage, ChatResult } from '@hermes/provider-core';
import { messageOf } from '@hermes/provider-core/hooks';
import type { RecordedRequest } from '../server/recorded-request.js';
import type { ReplyOptions } from '../server/reply.js';
import { QUESTION, TOOL_NAME, TOOL_RESULT, weatherTool } from './samples.js';

const ARGUMENTS = { city: 'Oslo' };
const ANSWER = 'Take an umbrella.';
const NO_DIALECT =
  'No streamed request arrived in a protocol that the scripted server knows. ' +
  'For a provider with its own protocol, record a real exchange with "hermes-providers check --record MODEL", or give `dialects` in the default export of its ./conformance entry.';

/** Calls the tool, and answers once its result has arrived. */
export function roundTripReply(request: RecordedRequest): ReplyOptions {
  return request.rawBody.includes(TOOL_RESULT)
    ? { text: ANSWER }
    : { toolCalls: [{ name: TOOL_NAME, arguments: ARGUMENTS }] };
}

/** Asks a question, answers the model's tool call and reads its reply. It throws the first thing that is wrong. */
export async function roundTrip(client: Client, model: string, requests: readonly RecordedRequest[]): Promise<void> {
  const messages: ChatMessage[] = [{ role: 'user', content: QUESTION }];

  async function turn(expected: Record<string, string>): Promise<ChatResult> {
    const seen = requests.length;
    const sent = (): RecordedRequest | undefined => requests.slice(seen).findLast(({ stream }) => stream);
    const result = await client
      .stream({ model, messages, tools: [weatherTool()] })
      .result()
      .catch((error: unknown) => {
        throw requests.length > seen && !sent() ? new Error(`${messageOf(error)} ${NO_DIALECT}`) : error;
      });
    const body = sent()?.rawBody;
    if (body === undefined) throw new Error(NO_DIALECT);
    for (const [what, text] of Object.entries(expected)) {
      if (!body.includes(text)) throw new Error(`The request that was sent lacks ${what}.`);
    }
    return result;
  }

  const first = await turn({ "the user's message": QUESTION, 'the tool': TOOL_NAME });
  const [call] = first.toolCalls;
  if (first.toolCalls.length !== 1 || call?.name !== TOOL_NAME || !isDeepStrictEqual(call.arguments, ARGUMENTS)) {
    throw new Error(`The server called ${TOOL_NAME} for Oslo, but the result has ${JSON.stringify(first.toolCalls)}.`);
  }
  messages.push(first.message, { role: 'tool', tool_call_id: call.id, content: TOOL_RESULT });
  const { text } = await turn({ "the user's message": QUESTION, "the tool's result": TOOL_RESULT });
  if (text !== ANSWER) throw new Error(`The server said "${ANSWER}", but the result has ${JSON.stringify(text)}.`);
}
