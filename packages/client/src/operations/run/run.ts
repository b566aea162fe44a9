import type { StreamEvent } from '@hermes/provider-core';
import type { Call } from '../../call/call.js';
import type { ToolInfo } from '../../call/middleware.js';
import type { ClientState } from '../../target/state.js';
import { type ChatExtensions, chat } from '../chat/chat.js';
import { askingFor, asText, mayCallToolsIn } from '../object/ask.js';
import { optionalExtensions } from '../optional-extensions.js';
import type { AcceptedRun } from './accept.js';
import { type Host, Loop } from './loop.js';
import type { Progress } from './progress.js';
import type { Invoke } from './turn.js';
import type { RunEvent, RunResult } from './types.js';

/** What a tool gives. A generator's body runs only as it is read, and its last value is the result. */
async function outputOf(returned: unknown, signal: AbortSignal): Promise<unknown> {
  if (Object.prototype.toString.call(returned) !== '[object AsyncGenerator]') return returned;
  const generator = returned as AsyncGenerator;
  let last: unknown;
  while (!signal.aborted) {
    const { value, done } = await generator.next();
    if (done) return value ?? last;
    last = value;
  }
  await generator.return(undefined);
  throw signal.reason;
}

/** Runs tools inside the `tool` hooks of the client's middleware. */
function invoker({ options: { middleware = [] } }: ClientState, call: Call): Invoke {
  const hooked = middleware.filter((one) => one.tool);
  return ({ call: { name }, tool, args }, context) => {
    const { signal } = context;
    // A tool may ignore its signal, and a hook must still learn that the call is over.
    const execute = (): Promise<unknown> =>
      new Promise((resolve, reject) => {
        signal.throwIfAborted();
        // A tool that is just returning is not cut off.
        signal.addEventListener('abort', () => setTimeout(reject, 0, signal.reason));
        outputOf(tool.execute?.(args as never, context), signal).then(resolve, reject);
      });
    if (!hooked.length) return execute();
    const info: ToolInfo = { ...context, id: call.id, name, arguments: args };
    const run = async (index: number): Promise<unknown> =>
      index < hooked.length ? hooked[index]?.tool?.(info, () => run(index + 1)) : execute();
    return run(0);
  };
}

/** Runs an accepted request. Each step is a call of its own, which middleware sees. With `emit`, steps are streamed. */
export function run(
  state: ClientState,
  call: Call,
  accepted: AcceptedRun,
  progress: Progress,
  emit?: (event: RunEvent) => void,
  watch?: ChatExtensions['watch'],
): Promise<RunResult> {
  const ask: Host['ask'] = async (request, answer, edit) => {
    const pass = emit && answer ? (await import('../object/partial-values.js')).withPartialValues(answer, emit) : emit;
    const step = call.child(emit ? 'stream' : 'chat');
    const usual = {
      ...optionalExtensions(step.options),
      watch,
      emit: pass && ((event: StreamEvent) => pass(edit(event))),
    };
    if (!answer) return chat(state, step, request, usual);
    const mayCallTools = mayCallToolsIn(request);
    const reply = await chat(state, step, request, { ...usual, ...askingFor(answer, mayCallTools, usual.emit) });
    return asText(reply, answer, mayCallTools);
  };
  return new Loop({ lifetime: call.lifetime, ask, invoke: invoker(state, call), emit }, accepted, progress).run();
}
