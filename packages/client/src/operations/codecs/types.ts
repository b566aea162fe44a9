import type { Adjustment, JsonObject, ResponseMetadata, Usage } from '@hermes/provider-core';
import type { Transcript } from '@hermes/provider-core/operations';
import type { Call } from '../../call/call.js';
import type { CallOptions } from '../../call/options.js';
import type { ClientState } from '../../target/state.js';

/** A file's content. A `File` keeps its name. */
export type FileInput = Blob | Uint8Array | ArrayBuffer;

export interface OperationRequest {
  /** `provider:model`, or the bare model when the client has a `provider`. */
  model?: string;
  /** The vendor's own fields, merged into the body. A fallback does not get them. */
  extra_body?: JsonObject;
}

/** What every operation's result has. */
export interface OperationResult {
  /** The profile that answered, which may be a fallback. */
  provider: string;
  model: string;
  usage: Usage;
  response: ResponseMetadata;
  adjustments: Adjustment[];
}

export interface Progress {
  /** The texts embedded or the images made so far. */
  done: number;
  total: number;
  /** The state of a job that the vendor runs in the background, such as `queued`. */
  status?: string;
}

export interface OperationOptions extends CallOptions {
  /** Called for each finished batch, and for each state of a polled job. What it throws is ignored. */
  onProgress?(progress: Progress): void;
}

export interface EmbedOptions extends OperationOptions {
  /** The most texts in one request. Default: the vendor's limit. */
  batchSize?: number;
}

/** One call of an operation, with the options that are its own. */
export interface Invocation extends Pick<EmbedOptions, 'onProgress' | 'batchSize'> {
  state: ClientState;
  call: Call;
}

export interface EmbedRequest extends OperationRequest {
  input: string | readonly string[];
  /** Asks for shorter vectors, on models that can give them. */
  dimensions?: number;
  /** Which side of a search the texts are, for models that embed the two differently. */
  input_type?: 'query' | 'document';
  user?: string;
}

export interface EmbedResult extends OperationResult {
  /** One vector for each input, in order. */
  embeddings: number[][];
}

export interface RerankRequest extends OperationRequest {
  query: string;
  documents: readonly string[];
  /** How many results to give. Default: all. */
  top_n?: number;
}

export interface RerankResult extends OperationResult {
  /** Best first. `index` is the document's place in the request. */
  results: { index: number; score: number }[];
}

export interface ImageRequest extends OperationRequest {
  prompt: string;
  /** Images to edit. */
  images?: readonly FileInput[];
  /** Marks where the first image is edited. */
  mask?: FileInput;
  /** Default: 1. */
  n?: number;
  /** Such as `1024x1024`. A vendor that takes only a shape gets the nearest one. */
  size?: string;
  /** Such as `16:9`, for vendors that take a shape. */
  aspect_ratio?: string;
  quality?: string;
  background?: string;
  output_format?: string;
  seed?: number;
  user?: string;
}

export interface GeneratedImage {
  mediaType: string;
  /** Missing only if the download from `url` failed, which `adjustments` then explains. */
  bytes?: Uint8Array;
  /** Where the vendor put it. It usually expires. */
  url?: string;
  /** The prompt as the vendor rewrote it. */
  revisedPrompt?: string;
}

export interface ImageResult extends OperationResult {
  images: GeneratedImage[];
  /** What the model said beside the images. */
  text?: string;
}

export interface SpeechRequest extends OperationRequest {
  input: string;
  /** The vendor's name or id for a voice. */
  voice?: string;
  /** Default: the vendor's, which is usually `mp3`. */
  response_format?: 'mp3' | 'opus' | 'aac' | 'flac' | 'wav' | 'pcm' | (string & {});
  speed?: number;
  /** How to speak, for models that take direction. */
  instructions?: string;
}

export interface SpeechResult extends OperationResult {
  audio: { mediaType: string; bytes: Uint8Array };
}

export interface TranscribeRequest extends OperationRequest {
  file: FileInput;
  /** Such as `en`. Default: the vendor detects it. */
  language?: string;
  /** Words or spellings to expect. */
  prompt?: string;
  temperature?: number;
  /** With `text`, `srt` or `vtt`, the result's `text` is in that format. */
  response_format?: string;
  timestamp_granularities?: readonly ('word' | 'segment')[];
}

export interface TranscribeResult extends OperationResult, Transcript {}
