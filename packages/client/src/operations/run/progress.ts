import { type ChatMessage, type ChatResult, ProviderError } from '@hermes/provider-core';
import type { Lifetime } from '../../call/lifetime.js';
import { sumUsage } from '../totals.js';
import type { Turn } from './turn.js';
import type { Step, StepInfo, ToolResult } from './types.js';

/** The run whose progress each error carries. */
const owners = new WeakMap<object, Progress | 'several'>();

/** What a run has done so far. */
export class Progress {
  readonly messages: ChatMessage[] = [];
  readonly steps: Step[] = [];
  readonly toolResults: ToolResult[] = [];
  /** Every reply that was billed, even one whose step did not finish. */
  readonly replies: ChatResult[] = [];
  /** The step whose tools are running. */
  turn: Turn | undefined;
  /** What the model is told about an answer that did not fit. It joins the history with the reply to it. */
  feedback: ChatMessage | undefined;

  /** Adds the current step as it stands. */
  finish(turn: Turn): StepInfo {
    const step = turn.toStep();
    if (this.feedback) step.messages.unshift(this.feedback);
    this.turn = undefined;
    this.feedback = undefined;
    this.messages.push(...step.messages);
    this.toolResults.push(...step.result.toolResults);
    if (!turn.resumed) this.steps.push(step.result);
    return step;
  }

  /**
   * Gives `messages`, `steps` and `usage` to the error that ends the run, which may be the reason of an abort. A
   * reason that ends several runs gets none, because one caller must never see the messages of another.
   */
  attachTo(error: unknown): void {
    if (typeof error !== 'object' || error === null) return;
    const isOwn = (owners.get(error) ?? this) === this;
    owners.set(error, isOwn ? this : 'several');
    const open = this.turn?.toStep();
    // An error with `text` is about a whole reply, which has been counted.
    const partial = error instanceof ProviderError && error.text === undefined && error.partial;
    const fields = {
      messages: [...this.messages, ...(open?.messages ?? [])],
      steps: open && !this.turn?.resumed ? [...this.steps, open.result] : this.steps,
      usage: sumUsage(partial ? [...this.replies, partial] : this.replies),
    };
    for (const [name, value] of Object.entries(fields))
      Reflect.defineProperty(error, name, { value: isOwn ? value : undefined, writable: true });
  }

  /** Runs `work`, and attaches this progress to whatever ends it early. A stream's reader sees an abort at once. */
  async guard<T>({ signal }: Lifetime, work: () => Promise<T>): Promise<T> {
    const onAbort = (): void => this.attachTo(signal.reason);
    if (signal.aborted) onAbort();
    signal.addEventListener('abort', onAbort);
    try {
      return await work();
    } catch (error) {
      this.attachTo(error);
      throw error;
    }
  }
}
