import type { ChatMessage, ChatResult, MessageContent, ToolCall, ToolMessage } from '@hermes/provider-core';
import { contentParts } from '@hermes/provider-core/hooks';
import { LONGEST_TIMER_MS } from '../../call/wait.js';
import type { Plan } from './plan.js';
import { ToolFailure } from './tool-failure.js';
import { describeFailure, toContent } from './tool-output.js';
import type { PendingCall, StepInfo, ToolContext, ToolResult } from './types.js';

const INTERRUPTED = 'The run was stopped while this call was running. It may or may not have taken effect.';

type Runnable = Extract<Plan, { action: 'run' }>;
/** Calls a tool's `execute`, inside the client's middleware. */
export type Invoke = (plan: Runnable, context: ToolContext) => Promise<unknown>;

interface Outcome {
  result: ToolResult;
  message: ToolMessage;
}

function failure({ id, name }: ToolCall, error: string, own?: MessageContent): Outcome {
  const media = contentParts(own).filter((part) => part.type !== 'text');
  const text = `Error: ${error}`;
  const content: MessageContent = media.length ? [{ type: 'text', text }, ...media] : text;
  return { result: { id, name, error }, message: { role: 'tool', tool_call_id: id, content, is_error: true } };
}

/** One reply and its calls. At any moment it can say what the history must hold so that no call runs twice. */
export class Turn {
  readonly #outcomes = new Map<Plan, Outcome>();
  readonly #running = new Map<AbortController, ReturnType<typeof setTimeout> | undefined>();
  #stopped = false;

  /** `resumed`: the reply came in an earlier run, so its message is in the history already. */
  constructor(
    private readonly reply: ChatResult,
    private readonly plans: Plan[],
    readonly resumed = false,
  ) {}

  get pending(): PendingCall[] {
    return this.plans.flatMap((plan) =>
      plan.action === 'wait' ? ({ ...plan.call, waitsFor: plan.waitsFor } as PendingCall) : [],
    );
  }

  /** The step as it stands. A call that is still running counts as interrupted. */
  toStep(): StepInfo {
    const outcomes = this.plans
      .filter(({ action }) => action !== 'wait')
      .map((plan) => this.#outcomes.get(plan) ?? failure(plan.call, INTERRUPTED));
    const messages: ChatMessage[] = outcomes.map(({ message }) => message);
    if (!this.resumed) messages.unshift(this.reply.message);
    return { messages, result: { ...this.reply, toolResults: outcomes.map(({ result }) => result) } };
  }

  /** Runs the calls together, and reports each as it ends. */
  async run(invoke: Invoke, report: (result: ToolResult) => void): Promise<void> {
    const answer = async (plan: Plan): Promise<void> => {
      if (plan.action === 'wait') return;
      const outcome = plan.action === 'fail' ? failure(plan.call, plan.error) : await this.#execute(plan, invoke);
      if (!outcome) return;
      this.#outcomes.set(plan, outcome);
      report(outcome.result);
    };
    await Promise.all(this.plans.map(answer));
  }

  /** Fires the signal of each running tool. Each gets a reason of its own, since a tool may hold a run too. */
  stop(cause: unknown): void {
    this.#stopped = true;
    for (const [controller, timer] of this.#running) {
      clearTimeout(timer);
      controller.abort(Object.assign(new DOMException('The run was aborted.', 'AbortError'), { cause }));
    }
  }

  async #execute(plan: Runnable, invoke: Invoke): Promise<Outcome | undefined> {
    const { call, tool } = plan;
    if (this.#stopped) return failure(call, 'The run was stopped before this call began.');
    const controller = new AbortController();
    try {
      const result = await new Promise((resolve, reject) => {
        const { timeoutMs = Infinity } = tool;
        const expire = (): void => {
          const message = `The tool timed out after ${timeoutMs} ms. It may or may not have taken effect.`;
          reject(new Error(message));
          controller.abort(new DOMException(message, 'TimeoutError'));
        };
        this.#running.set(controller, timeoutMs <= LONGEST_TIMER_MS ? setTimeout(expire, timeoutMs) : undefined);
        invoke(plan, { toolCallId: call.id, signal: controller.signal }).then(resolve, reject);
      });
      const message: ToolMessage = { role: 'tool', tool_call_id: call.id, content: toContent(result) };
      return { result: { id: call.id, name: call.name, result }, message };
    } catch (thrown) {
      if (this.#stopped) return undefined;
      return failure(call, describeFailure(thrown), thrown instanceof ToolFailure ? thrown.content : undefined);
    } finally {
      clearTimeout(this.#running.get(controller));
      this.#running.delete(controller);
    }
  }
}
