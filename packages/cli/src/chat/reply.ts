import { createCatalog, type Figure } from '@hermes/provider-catalog';
import type { Adjustment, ChatRequest, ChatResult } from '@hermes/provider-core';
import type { ModelConnection } from '../connect.js';
import { dollars } from '../figures.js';
import { printAdjustments } from '../request/adjustments.js';
import type { Setup } from '../setup.js';
import { startProgress } from '../terminal/progress.js';
import { note, type Screen, stderr, stdout, warn } from '../terminal/screen.js';
import { oneLine } from '../terminal/text.js';
import { showAttachments } from './attachments.js';

export interface ReplyOptions {
  signal: AbortSignal;
  /** Print the result as JSON, in place of the stream. */
  json?: boolean;
  /** Called with the answer as it arrives. */
  onText?(text: string): void;
}

const CUT_SHORT: Partial<Record<ChatResult['finishReason'], string>> = {
  length: 'The reply reached the output limit. Raise it with --max-tokens.',
  content_filter: "The provider's content filter stopped the reply.",
  other: 'The provider ended the reply for a reason of its own, which --json shows.',
};

async function costOf(
  setup: Setup,
  connection: ModelConnection,
  result: ChatResult,
): Promise<Figure<number> | undefined> {
  const catalog = createCatalog({ env: setup.env });
  if (result.provider === connection.profile.name && result.model === connection.model) {
    return catalog.cost(connection.profile, result, { baseUrl: connection.baseUrl });
  }
  // A fallback may have a private copy of its provider, at a URL with other prices.
  const suffix = `:${result.model}`;
  for (const { model } of setup.fallbacks.filter((fallback) => fallback.model.endsWith(suffix))) {
    const profile = await setup.registry.get(model.slice(0, -suffix.length)).catch(() => undefined);
    if (profile?.name === result.provider) return catalog.cost(profile, result);
  }
  return undefined;
}

/** What the user gave that was not sent. The session id and the replies in the history are not theirs. */
function losses({ messages }: ChatRequest, { adjustments }: ChatResult): Adjustment[] {
  return adjustments.filter(({ action, path }) => {
    const message = messages[Number(/^messages\[(\d+)/.exec(path)?.[1])];
    return action === 'dropped' && path !== 'session_id' && message?.role !== 'assistant';
  });
}

function summary({ provider, model, usage }: ChatResult, cost: Figure<number> | undefined, ms: number): string {
  const { inputTokens, outputTokens, cacheReadTokens, reasoningTokens } = usage;
  const input = `${inputTokens ?? '?'} in${cacheReadTokens ? ` (${cacheReadTokens} cached)` : ''}`;
  const output = `${outputTokens ?? '?'} out${reasoningTokens ? ` (${reasoningTokens} reasoning)` : ''}`;
  const tokens = (inputTokens ?? outputTokens) === undefined ? 'tokens not reported' : `tokens ${input}, ${output}`;
  const price = `cost ${cost ? dollars(cost.value) : 'unknown'}${cost?.source === 'billed' ? ' (billed)' : ''}`;
  return [`${provider}:${model}`, tokens, price, `${(ms / 1000).toFixed(1)}s`].join(' · ');
}

/** Streams the answer to standard output, and the reasoning to standard error. */
async function show(
  { client, profile, model }: ModelConnection,
  request: ChatRequest,
  options: ReplyOptions,
): Promise<ChatResult> {
  const stream = client.stream({ ...request, model }, { signal: options.signal });
  const stopProgress = startProgress(`Waiting for ${profile.name}:${model}`);
  let current: Screen | undefined;
  let midLine = false;
  try {
    for await (const event of stream) {
      if (options.json || (event.type !== 'text' && event.type !== 'reasoning') || !event.text) continue;
      const screen = event.type === 'text' ? stdout : stderr;
      if (screen !== current) {
        stopProgress();
        // The break goes to standard error, so that it is no part of a piped answer.
        if (current) stderr.write(midLine ? '\n\n' : '\n');
        if (screen === stderr) stderr.write(['dim', 'Thinking: ']);
        current = screen;
      }
      if (screen === stdout) options.onText?.(event.text);
      screen.write(screen === stdout ? event.text : ['dim', event.text]);
      midLine = !event.text.endsWith('\n');
    }
    return await stream.result();
  } finally {
    stopProgress();
    if (midLine) current?.line();
  }
}

/** Makes one call and prints it, ending with its tokens, cost and time. */
export async function reply(
  setup: Setup,
  connection: ModelConnection,
  request: ChatRequest,
  options: ReplyOptions,
): Promise<ChatResult> {
  const started = performance.now();
  const result = await show(connection, request, options);
  const durationMs = Math.round(performance.now() - started);
  const cost = await costOf(setup, connection, result);
  if (options.json) stdout.json({ ...result, cost: cost ?? null, durationMs });
  else printAdjustments(stderr, losses(request, result));
  for (const { name, rawArguments } of options.json ? [] : result.toolCalls) {
    stdout.line(['cyan', oneLine(name)], `(${rawArguments})`);
  }
  if (!options.json) showAttachments(result);
  const cutShort = result.paused
    ? 'The provider paused its own tools before the answer was complete.'
    : CUT_SHORT[result.finishReason];
  const { detail } = result.response;
  if (cutShort) warn(detail && detail !== result.text ? `${cutShort} ${oneLine(detail)}` : cutShort);
  note(summary(result, cost, durationMs));
  return result;
}
