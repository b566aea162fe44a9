import { joinBase64, type ReplySink, sniffMediaType } from '@hermes/provider-core/protocol';

/** Sound and its transcript, which come in fragments and become one part. */
export class StreamedAudio {
  readonly #pieces: string[] = [];
  #transcript = '';

  constructor(private readonly sink: ReplySink) {}

  add(base64: string, transcript: string): void {
    this.sink.hold(base64.length + transcript.length);
    this.#pieces.push(base64);
    this.#transcript += transcript;
  }

  close(): void {
    const base64 = joinBase64(this.#pieces);
    // Only raw samples have no header, and a stream is always those.
    const mediaType = sniffMediaType(base64, 'audio') ?? 'audio/pcm';
    this.sink.media({ mediaType, base64, transcript: this.#transcript || undefined });
  }
}
