import type { ProviderError } from '@hermes/provider-core';
import { refuse } from '@hermes/provider-core/hooks';
import type { Codecs, Upload } from '@hermes/provider-core/operations';
import type { Attempt } from '../../attempt/attempt.js';
import { execute } from '../../recovery/execute.js';
import { chooseCodec } from '../codecs/choose.js';
import { CodecRunner, type RunnerOptions } from '../codecs/runner.js';
import type { Invocation } from '../codecs/types.js';

/** The connection was never made, so nothing arrived. */
const NOT_CONNECTED =
  /^(UND_ERR_CONNECT_TIMEOUT|ECONNREFUSED|ConnectionRefused|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH)$|CERT|SELF_SIGNED|UNABLE_TO_VERIFY/;

/** Whether the server turned the request away before starting on it. A 500 or a timeout may come after the work. */
function wasTurnedAway({ status, code = '' }: ProviderError): boolean {
  if (status === undefined) return NOT_CONNECTED.test(code);
  return (status >= 300 && status < 500 && status !== 408) || status === 503 || status === 529;
}

export interface PaidWork<Name extends keyof Codecs, Result> extends RunnerOptions {
  name: Name;
  model: string | undefined;
  uploads?: readonly Upload[];
  run(runner: CodecRunner, codec: Codecs[Name]): Promise<Result>;
}

/** Runs work that is billed by the request. It is tried again, here or at a fallback, only if it cannot have been. */
export function executePaid<Name extends keyof Codecs, Result>(
  { state, call }: Invocation,
  work: PaidWork<Name, Result>,
): Promise<Result> {
  let runner: CodecRunner | undefined;
  let isFinal = false;

  async function run(attempt: Attempt): Promise<Result> {
    const codec = await chooseCodec(attempt, work.name);
    const { maxUploadBytes = Infinity } = codec;
    const bytes = work.uploads?.reduce((sum, upload) => sum + upload.bytes.length, 0) ?? 0;
    if (bytes > maxUploadBytes)
      refuse('the upload', `is ${bytes} bytes, and ${attempt.profile.name} has a limit of ${maxUploadBytes}.`);
    runner = new CodecRunner(attempt, codec, { ...work, isPaid: true });
    return work.run(runner, codec);
  }

  function mayRepeat(error: ProviderError): boolean {
    if (runner?.attempt.log.sent && (runner.accepted || !wasTurnedAway(error))) {
      isFinal = true;
      if (error.retryable)
        error.message = `${error.message.replace(/\.?$/, '.')} It may have been billed, so it was not sent again.`;
      // This also stops the retries of whatever called us, such as the AI SDK or a gateway's client.
      error.retryable = false;
      error.mayBeBilled = true;
    }
    runner = undefined;
    return !isFinal;
  }

  return execute(state, call, { model: work.model, run, mayRepeat });
}
