import type { Adjust } from '@hermes/provider-core';
import { asString } from '@hermes/provider-core/json';
import { blockNote, type Part, type Turn } from '@hermes/provider-core/protocol';

const callId = (part: Part): unknown =>
  part.type === 'native' && asString(part.data.type).endsWith('_tool_use') && part.data.id;
const resultId = (part: Part): unknown => part.type === 'native' && part.data.tool_use_id;

/**
 * A call of the server's own tool is refused without its result, and a result without its call, as an aborted reply or
 * a shortened history leaves them. Each goes as text. A call may still be open while its turn goes on.
 */
export function pairServerTools(turns: Turn[], adjust: Adjust): Turn[] {
  if (!turns.some(({ parts }) => parts.some((part) => callId(part) || resultId(part)))) return turns;
  const all = turns.flatMap(({ parts }) => parts);
  const [calls, results] = [new Set(all.map(callId)), new Set(all.map(resultId))];
  const asked = turns.findLastIndex(({ role, parts }) => role === 'user' && parts[0]?.type !== 'tool_result');
  return turns.map(({ role, parts }, i) => ({
    role,
    parts: parts.map((part): Part => {
      const [call, result] = [callId(part), resultId(part)];
      const isLone = call ? i < asked && !results.has(call) : result && !calls.has(result);
      if (!isLone || part.type !== 'native') return part;
      adjust(
        'messages',
        'changed',
        "a call of the vendor's tool and its result are apart, so what is left goes as text",
      );
      return { type: 'text', text: blockNote(part.data) };
    }),
  }));
}
