// How a vendor serves an operation other than chat. A codec translates; the client sends, recovers and checks.
import type { ErrorKind } from '../attempt.js';
import type { Awaitable, JsonObject } from '../json.js';
import type { HookContext } from '../profile/context.js';
import type { ResponseMetadata } from '../reply-parts.js';
import type { Usage } from '../result.js';

/** A file that the caller gave. */
export interface Upload {
  bytes: Uint8Array;
  mediaType: string;
  /** It ends in an extension that fits the content, since some vendors go by that. */
  name: string;
}

/** One HTTP request of a codec. It has at most one of `json`, `form` and `file`, and with none it is a GET. */
export interface CodecRequest {
  /** A path under the base URL, or a whole URL on the same origin. */
  path: string;
  /** Another base URL of the vendor's. If the user set one, this is used only if it has the same origin. */
  baseUrl?: string;
  /** A list repeats its name. */
  query?: JsonObject;
  json?: JsonObject;
  /** Multipart fields. A value is text, a number, an `Upload`, an object to send as JSON, or a list of those. */
  form?: JsonObject;
  /** The whole body. */
  file?: Upload;
  headers?: Record<string, string>;
  /** The codec has placed `context.extra` itself. Default: it is merged into `json`, `form` or else `query`. */
  hasExtra?: boolean;
}

/** A reply with a 2xx status. Any other has already been thrown as a `ProviderError`. */
export interface CodecReply {
  headers: Record<string, string | string[] | undefined>;
  /** The content type, without its parameters. */
  mediaType: string;
  bytes: Uint8Array;
  text(): string;
  /** The body as an object. A page, broken JSON or an error object throws, in the server's own words. */
  json(): JsonObject;
}

/** A job that the vendor runs in the background. */
export interface PolledJob {
  /** Where its state is read: a path under the base URL, or a whole URL on the same origin. */
  path: string;
  /** A few words for a job that is still going, such as `queued`, and `undefined` once it has ended. */
  pending(state: JsonObject): string | undefined;
  /** Sent if the call is aborted or times out first. */
  cancel?: { path: string; method: 'POST' | 'PUT' | 'DELETE' };
}

export interface CodecContext extends HookContext {
  /** The profile's and the client's `extraBody` and the request's `extra_body`, merged. */
  extra: JsonObject;
  /** Sends with the provider's key, headers and middleware. A GET that fails in passing is tried again. */
  send(request: CodecRequest): Promise<CodecReply>;
  /** Reads a job's state until it has ended, and gives the last state. It obeys the call's signal and timeouts. */
  poll(job: PolledJob): Promise<JsonObject>;
}

/** What the reply to any operation may say about itself. */
export interface Decoded {
  usage?: Usage;
  response?: Omit<ResponseMetadata, 'headers'>;
}

export interface Codec<Request, Reply> {
  /** Makes one attempt. A field that it cannot send is refused, or listed with `context.adjust`. */
  run(request: Request & JsonObject, context: CodecContext): Promise<Reply & Decoded>;
  /** The header that takes the key, unless the profile names one. Default: `authorization`. */
  authHeader?: string;
  /** What to do about each kind of failure, added to the server's own words. */
  advice?: Partial<Record<ErrorKind, string>>;
  /** The most that the vendor takes in the files of one request. */
  maxUploadBytes?: number;
}

export interface EmbedCodec
  extends Codec<
    { input: string[]; dimensions?: number; input_type?: 'query' | 'document' },
    /** In input order, each a list of numbers or the base64 of little-endian 32-bit floats. */
    { embeddings: unknown[] }
  > {
  /** The most texts in one request. Default: 1,024. */
  batchSize?: number;
  /** The most characters in one request, which stands in for the vendor's limit on tokens. */
  batchCharacters?: number;
  /** Requests in flight. Default: 10. */
  concurrency?: number;
}

export type RerankCodec = Codec<
  { query: string; documents: string[]; top_n?: number },
  { results: { index: unknown; score: unknown }[] }
>;

/** A generated image, as base64 or as a URL that the client downloads. */
export interface DecodedImage {
  base64?: string;
  url?: string;
  mediaType?: string;
  revisedPrompt?: string;
}

export interface ImageCodec
  extends Codec<
    { prompt: string; images: Upload[]; mask?: Upload; n?: number; size?: string; aspect_ratio?: string },
    { images: DecodedImage[]; text?: string }
  > {
  /** The most images that one request makes. A larger `n` takes several. */
  maxImages?: number;
}

export type SpeechCodec = Codec<
  { input: string; voice?: string; response_format?: string; speed?: number; instructions?: string },
  { audio: { bytes: Uint8Array; mediaType?: string } }
>;

/** A stretch of speech, with its start and end in seconds. */
export interface TimedText {
  text: string;
  start: number;
  end: number;
}

export interface Transcript {
  text: string;
  segments?: TimedText[];
  words?: TimedText[];
  /** As the vendor spells it: `en`, `eng` or `english`. */
  language?: string;
  durationSeconds?: number;
  /** The vendor's whole reply, for what has no field here, such as speakers and confidence. */
  raw?: JsonObject;
}

export type TranscribeCodec = Codec<{ file: Upload; language?: string; response_format?: string }, Transcript>;

export interface Codecs {
  embed: EmbedCodec;
  rerank: RerankCodec;
  image: ImageCodec;
  speech: SpeechCodec;
  transcribe: TranscribeCodec;
}

/**
 * Whether and how a provider serves an operation. `true` means the usual format: OpenAI's, or Cohere's for `rerank`.
 * A function gives a codec, or a module with one as its default export or under the operation's name.
 */
export type Served<Name extends keyof Codecs> =
  | boolean
  | ((
      context: HookContext,
    ) => Awaitable<boolean | Codecs[Name] | { default: Codecs[Name] } | Record<Name, Codecs[Name]>>);

/** @example { rerank: true, image: () => import('./image.js') } */
export type Operations = { readonly [Name in keyof Codecs]?: Served<Name> } & {
  /** False for a vendor that has no chat. */
  readonly chat?: boolean;
};
