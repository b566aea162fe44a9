import { ProviderError } from '@hermes/provider-core';
import { refuse } from '@hermes/provider-core/hooks';
import { asObject } from '@hermes/provider-core/json';
import { type Attempt, protocolOf } from '../../attempt/attempt.js';
import { sendForJson } from '../../attempt/send-for-json.js';
import type { Call } from '../../call/call.js';
import { execute } from '../../recovery/execute.js';
import type { ClientState } from '../../target/state.js';
import { checkFieldNames } from '../accept.js';

/** One batch stays under the count that most hosts allow, and under OpenAI's 300,000 tokens. */
const BATCH_INPUTS = 96;
const BATCH_CHARACTERS = 250_000;
/** How a host that takes fewer says so. */
const TOO_MANY = /batch|too many inputs|tokens per request/i;

export interface EmbedRequest {
  /** `provider:model`, or the bare model when the client has a `provider`. */
  model?: string;
  input: string | readonly string[];
  /** Asks for shorter vectors, on models that can give them. */
  dimensions?: number;
}

export interface EmbedResult {
  /** One vector for each input, in order. */
  embeddings: number[][];
  usage: { inputTokens?: number };
  provider: string;
  model: string;
}

function batchesOf(inputs: readonly string[], most: number): string[][] {
  const batches: string[][] = [];
  let characters = 0;
  for (const text of inputs) {
    const batch = batches.at(-1);
    const fits = batch && batch.length < most && characters + text.length <= BATCH_CHARACTERS;
    characters = (fits ? characters : 0) + text.length;
    if (fits) batch.push(text.toWellFormed());
    else batches.push([text.toWellFormed()]);
  }
  return batches;
}

const isVector = (value: unknown): value is number[] =>
  Array.isArray(value) && value.length > 0 && value.every(Number.isFinite);

async function attemptBatch(input: string[], dimensions: number | undefined, attempt: Attempt): Promise<EmbedResult> {
  const { profile, model } = attempt;
  const provider = profile.name;
  const protocol = await protocolOf(attempt);
  if (!protocol.embeddings)
    throw new ProviderError('config', `${provider} has no embeddings over ${attempt.context.apiMode}.`);
  const { path, body } = protocol.embeddings.buildRequest({ model, input, dimensions });
  const { embeddings, inputTokens } = protocol.embeddings.decode(
    await sendForJson(attempt, { path, json: body, format: protocol }, asObject),
  );
  if (embeddings.length !== input.length || !embeddings.every(isVector)) {
    throw new ProviderError(
      'invalid_response',
      `The reply does not hold one vector for each of the ${input.length} inputs.`,
    );
  }
  return { embeddings, usage: inputTokens === undefined ? {} : { inputTokens }, provider, model };
}

function accept(request: EmbedRequest): EmbedRequest {
  checkFieldNames(request);
  const inputs = [request.input].flat();
  if (!inputs.length || !inputs.every((text) => typeof text === 'string'))
    refuse('input', 'must be a string, or a list of one or more.');
  return { ...request, input: inputs };
}

async function embedAll(state: ClientState, call: Call, request: EmbedRequest): Promise<EmbedResult> {
  const results: EmbedResult[] = [];
  let batches = batchesOf([request.input].flat(), BATCH_INPUTS);
  while (batches[0]) {
    const batch = batches[0];
    const run = (attempt: Attempt): Promise<EmbedResult> => attemptBatch(batch, request.dimensions, attempt);
    // Vectors from two models cannot be compared, so only another host of the same model may stand in.
    const job = { model: request.model, run, sameModel: true };
    try {
      results.push(await execute(state, call, job));
      batches.shift();
    } catch (error) {
      const tooMany = error instanceof ProviderError && !error.retryable && TOO_MANY.test(error.message);
      if (!tooMany || batch.length < 2) throw error;
      batches = batchesOf(batches.flat(), batch.length >> 1);
    }
  }
  const counts = results.flatMap(({ usage }) => usage.inputTokens ?? []);
  return {
    ...(results.at(-1) as EmbedResult),
    embeddings: results.flatMap(({ embeddings }) => embeddings),
    usage: counts.length ? { inputTokens: counts.reduce((sum, count) => sum + count) } : {},
  };
}

export function embed(state: ClientState, call: Call, request: EmbedRequest): Promise<EmbedResult> {
  return call.perform({ accept, run: (accepted) => embedAll(state, call, accepted) }, request);
}
