import type { ChatRequest, ChatResult } from '@hermes/provider-core';
import type { Call } from '../../call/call.js';
import type { ClientState } from '../../target/state.js';
import { type ChatExtensions, runChat } from '../chat/chat.js';
import { totalOf } from '../totals.js';
import { namedApart, prepareAnswer, readAnswer, repairMessage, unusableReply } from './answer.js';
import { askingFor, asText } from './ask.js';
import type { ObjectEvent, ObjectRequest, ObjectResult } from './types.js';

/** How often a turn goes on after the vendor has paused its own tools. */
const MOST_PAUSES = 10;

/** Asks for a value until a reply fits the schema, or the repairs are spent. With `emit`, replies are streamed. */
export async function object(
  state: ClientState,
  call: Call,
  { schema, schemaName, repairs = 0, stream: _, ...first }: ObjectRequest & { stream?: boolean },
  emit?: (event: ObjectEvent) => void,
  watch?: ChatExtensions['watch'],
): Promise<ObjectResult<unknown>> {
  const answer = namedApart(await prepareAnswer(schema, schemaName), first.tools);
  const partial = emit && (await import('./partial-values.js'));
  const replies: ChatResult[] = [];
  let pauses = 0;
  for (let request: ChatRequest = first; ; ) {
    const extensions = askingFor(answer, false, emit && partial?.withPartialValues(answer, emit));
    const reply = asText(await runChat(state, call, request, { ...extensions, watch }), answer, false);
    replies.push(reply);
    if (reply.paused && pauses++ < MOST_PAUSES) {
      request = { ...request, messages: [...request.messages, reply.message] };
      continue;
    }
    const { object: value, problem, isFinal } = await readAnswer(answer, reply);
    const total = totalOf(replies, reply);
    if (!problem) return { ...total, object: value };
    if (isFinal || reply.paused || replies.length - pauses > repairs) throw unusableReply(total, problem);
    request = { ...request, messages: [...request.messages, reply.message, repairMessage(problem)] };
  }
}
