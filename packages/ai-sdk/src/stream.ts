import type { LanguageModelV3CallOptions, LanguageModelV3StreamPart, SharedV3Warning } from '@ai-sdk/provider';
import type { Client } from '@hermes/provider-client';
import { type ChatRequest, ProviderError } from '@hermes/provider-core';
import { ownHeaders } from './headers.js';
import { PartWriter } from './stream-parts.js';
import { adjustmentWarnings } from './warnings.js';

/** Starts a streamed call and waits for its first event, so that a failure to start is thrown. */
export async function openStream(
  client: Client,
  request: ChatRequest,
  warnings: SharedV3Warning[],
  { abortSignal: signal, tools, headers }: LanguageModelV3CallOptions,
): Promise<ReadableStream<LanguageModelV3StreamPart>> {
  const reply = client.stream(request, { signal, headers: ownHeaders(headers), jsonModeFallback: true });
  const events = reply[Symbol.asyncIterator]();
  const first = await events.next();

  let writer: PartWriter;
  let cancelled = false;
  let step: typeof first | undefined = first;
  return new ReadableStream({
    start(controller): void {
      writer = new PartWriter((part) => controller.enqueue(part), tools);
      controller.enqueue({
        type: 'stream-start',
        warnings: [...warnings, ...adjustmentWarnings(reply.adjustments)],
      });
    },
    async pull(controller): Promise<void> {
      try {
        // Some events give no part, and a pull that gives none is not repeated.
        do {
          const { done, value } = step ?? (await events.next());
          step = undefined;
          if (cancelled) return;
          if (done) {
            writer.end(await reply.result());
            return controller.close();
          }
          writer.event(value);
        } while (Number(controller.desiredSize) > 0);
      } catch (error) {
        if (cancelled || !(error instanceof ProviderError)) throw error;
        writer.fail(error, error.partial);
        controller.close();
      }
    },
    async cancel(): Promise<void> {
      cancelled = true;
      await events.return?.();
    },
  });
}
