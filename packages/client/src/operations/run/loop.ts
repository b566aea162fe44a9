import type { ChatRequest, ChatResult, StreamEvent } from '@hermes/provider-core';
import type { Lifetime } from '../../call/lifetime.js';
import { observe } from '../../call/middleware.js';
import { type Answer, namedApart, prepareAnswer, readAnswer, repairMessage, unusableReply } from '../object/answer.js';
import { totalOf } from '../totals.js';
import { type AcceptedRun, acceptChanges } from './accept.js';
import { callHook } from './hooks.js';
import { type Plan, planCall } from './plan.js';
import type { Progress } from './progress.js';
import { openCallsOf, planResumption } from './resume.js';
import { type AnyTool, declareTools, findTool } from './tools.js';
import { type Invoke, Turn } from './turn.js';
import type { RunEvent, RunResult } from './types.js';
import { UniqueIds } from './unique-ids.js';

const DEFAULT_MAX_STEPS = 10;
const FILTERED = 'This call was not run, because a content filter stopped the reply.';

/** What the loop needs of the client. */
export interface Host {
  lifetime: Lifetime;
  /** Gets one reply, with every kind of recovery. With `answer`, a reply that calls no tool should be that value. */
  ask(request: ChatRequest, answer: Answer | undefined, edit: (event: StreamEvent) => StreamEvent): Promise<ChatResult>;
  invoke: Invoke;
  emit?(event: RunEvent): void;
}

/** Calls the model and runs its tools, in turn. Recovery happens inside a step, so it never runs a tool again. */
export class Loop {
  constructor(
    private readonly host: Host,
    private readonly request: AcceptedRun,
    private readonly progress: Progress,
  ) {}

  async run(): Promise<RunResult> {
    const { lifetime } = this.host;
    let interrupted: Promise<void> | undefined;
    const onAbort = (): void => {
      this.progress.turn?.stop(lifetime.reason);
      // A tool that is just returning has one turn of the event loop to have its result kept.
      interrupted = new Promise((resolve) => setTimeout(() => resolve(this.#keepInterrupted()), 0));
    };
    lifetime.signal.addEventListener('abort', onAbort);
    try {
      return await lifetime.race(() => this.#steps());
    } finally {
      lifetime.signal.removeEventListener('abort', onAbort);
      await interrupted;
    }
  }

  /** Tools have started, so the caller's history must have this step, or they would run again. */
  #keepInterrupted(): void {
    const { turn } = this.progress;
    if (!turn) return;
    const step = this.progress.finish(turn);
    observe(() => this.request.onStep?.(step));
  }

  async #steps(): Promise<RunResult> {
    const { schema, schemaName, approvals, stopWhen, maxSteps = DEFAULT_MAX_STEPS } = this.request;
    const { steps, replies } = this.progress;
    const prepared = schema && (await prepareAnswer(schema, schemaName));
    let repairs = this.request.repairs ?? 0;
    let answerNow = false;

    const resumed = await planResumption(this.request.messages, await this.#toolsToResume(), approvals);
    if (resumed) {
      const turn = await this.#take(new Turn(resumed.reply, resumed.plans, true));
      if (turn.pending.length) return this.#result(resumed.reply, { pending: turn.pending });
    }

    for (;;) {
      const { request, tools: offered } = await this.#nextRequest(answerNow);
      const answer = prepared && namedApart(prepared, [...offered, ...this.request.tools]);
      const ids = new UniqueIds([...this.request.messages, ...this.progress.messages], offered);
      const reply = ids.inReply(await this.host.ask(request, answer, (event) => ids.inEvent(event)));
      replies.push(reply);
      const isRefusal = reply.finishReason === 'content_filter';
      const plans = await Promise.all(
        reply.toolCalls.map((call): Plan | Promise<Plan> =>
          isRefusal ? { call, action: 'fail', error: FILTERED } : planCall(call, offered),
        ),
      );
      const turn = await this.#take(new Turn(reply, answer ? withoutEarlyAnswer(plans, answer) : plans));
      if (turn.pending.length) return this.#result(reply, { pending: turn.pending });

      const atLimit = steps.length >= maxSteps;
      if (!isRefusal && (plans.length || reply.paused)) {
        if (atLimit || (await callHook('stopWhen', () => stopWhen?.({ steps: [...steps] }))))
          return this.#result(reply);
        continue;
      }
      if (!answer) return this.#result(reply);
      const reading = await readAnswer(answer, reply);
      if (!reading.problem) return this.#result(reply, { object: reading.object });
      // Beside other tools, many targets can only be offered the schema, so prose is asked for again in its shape.
      const wasOnlyOffered = reading.isProse && request.tools !== undefined;
      if (atLimit || reading.isFinal || (!wasOnlyOffered && repairs-- <= 0))
        throw unusableReply(reply, reading.problem);
      this.progress.feedback = repairMessage(reading.problem);
      answerNow = true;
    }
  }

  /** The tools for the history's open calls. One that the run's own list lacks may have come from `prepareStep`. */
  async #toolsToResume(): Promise<AnyTool[]> {
    const { messages, tools } = this.request;
    if (openCallsOf(messages).open.every(({ name }) => findTool(tools, name))) return tools;
    return [...(await this.#nextRequest(false)).tools, ...tools];
  }

  /** The request of the next step, and the tools that it offers. With `answerNow` it offers none. */
  async #nextRequest(answerNow: boolean): Promise<{ request: ChatRequest; tools: AnyTool[] }> {
    const { maxSteps, schema, schemaName, repairs, approvals, prepareStep, stopWhen, onStep, stream, ...usual } =
      this.request;
    const { steps, messages: added, feedback } = this.progress;
    const messages = [...usual.messages, ...added, ...(feedback ? [feedback] : [])];
    // A tool that stayed forced would never let the model answer.
    if (steps.length && usual.tool_choice !== 'none') usual.tool_choice = undefined;
    const context = { step: steps.length, messages, steps: [...steps] };
    this.host.lifetime.signal.throwIfAborted();
    const changes = acceptChanges(await callHook('prepareStep', () => prepareStep?.(context)));
    const tools = answerNow ? [] : (changes.tools ?? usual.tools);
    const request = { ...usual, messages, ...changes, tools: declareTools(tools) };
    return { request: answerNow ? { ...request, tool_choice: undefined } : request, tools };
  }

  /** Runs the calls of a turn, and adds the finished step. */
  async #take(turn: Turn): Promise<Turn> {
    const { lifetime, invoke, emit } = this.host;
    lifetime.signal.throwIfAborted();
    this.progress.turn = turn;
    await turn.run(invoke, (result) => emit?.({ type: 'tool_result', ...result }));
    lifetime.signal.throwIfAborted();
    const step = this.progress.finish(turn);
    if (!step.messages.length) return turn;
    emit?.({ type: 'step', ...step });
    await callHook('onStep', () => this.request.onStep?.(step));
    lifetime.signal.throwIfAborted();
    return turn;
  }

  #result(last: ChatResult, more?: Partial<RunResult>): RunResult {
    const { messages, steps, toolResults, replies } = this.progress;
    return { ...totalOf(replies, last), messages, steps, toolResults, pending: [], ...more };
  }
}

/** A final answer that comes beside other calls was written without their results. */
function withoutEarlyAnswer(plans: Plan[], { name }: Answer): Plan[] {
  const error = 'Give the final answer alone, once you have the results of the other tools.';
  return plans.map((plan) => (plan.call.name === name ? { call: plan.call, action: 'fail', error } : plan));
}
