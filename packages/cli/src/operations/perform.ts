import { setTimeout as sleep } from 'node:timers/promises';
import type { Client, OperationOptions, OperationResult, Progress } from '@hermes/provider-client';
import type { JsonObject } from '@hermes/provider-core';
import { isObject, parseExact } from '@hermes/provider-core/json';
import { connectModel, type EndpointFlags } from '../connect.js';
import { Interrupted } from '../exit.js';
import { refuse } from '../failure.js';
import { reportRecovery } from '../recovery.js';
import { printAdjustments } from '../request/adjustments.js';
import { loadSetup } from '../setup.js';
import { startProgress } from '../terminal/progress.js';
import { stderr } from '../terminal/screen.js';

const CANCEL_MS = 500;

/** The flags of every operation. */
export interface OperationFlags extends EndpointFlags {
  model: string;
  extra?: string;
  json?: boolean;
}

type Work<Result> = (
  client: Client,
  common: { model: string; extra_body?: JsonObject },
  options: OperationOptions,
) => Promise<Result>;
type Perform = <Result extends OperationResult>(label: string, work: Work<Result>) => Promise<Result>;

function shown({ done, total, status }: Progress): string {
  return [total > 1 && ` ${done} of ${total}`, status && ` (${status})`].filter(Boolean).join('');
}

/**
 * Connects, so that a wrong model is reported before any wait for input. The function that it gives makes the call,
 * shows its progress, ends it on Ctrl-C and reports what was adjusted.
 */
export async function prepare(flags: OperationFlags): Promise<Perform> {
  const extra_body = flags.extra === undefined ? undefined : (parseExact(flags.extra) ?? null);
  if (extra_body !== undefined && !isObject(extra_body)) refuse('--extra must be a JSON object, such as {"seed":1}.');
  const { client, model } = await connectModel(await loadSetup(), flags.model, flags, { onEvent: reportRecovery });
  return async (label, work) => {
    const stop = new AbortController();
    process.once('SIGINT', () => stop.abort(new Interrupted()));
    let latest: Progress | undefined;
    const onProgress = (progress: Progress): void => {
      latest = progress;
    };
    const end = startProgress(() => label + (latest ? shown(latest) : ''));
    const result = await work(client, { model, extra_body }, { signal: stop.signal, onProgress }).finally(async () => {
      end();
      // The process ends with the command, and the request that cancels the vendor's job has yet to go out.
      if (stop.signal.aborted && latest?.status) await sleep(CANCEL_MS);
    });
    if (!flags.json) printAdjustments(stderr, result.adjustments);
    return result;
  };
}
