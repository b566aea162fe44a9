import type { Adjustment, Citation, FinishReason, JsonObject, Media, Source, Usage } from '@hermes/provider-core';
import type { Failure } from '../failure.js';

export interface TextBlock {
  type: 'text';
  text: string;
  citations?: (Citation & { start: number; end: number })[];
}

export interface ReasoningBlock {
  type: 'reasoning';
  text: string;
  signature?: string;
}

export interface CallBlock {
  type: 'call';
  id: string;
  name: string;
  /** The arguments, as JSON text. */
  text: string;
  fault?: 'cut off' | 'malformed';
}

interface SearchBlock {
  type: 'search';
  query: string;
  sources: Source[];
}

/** One piece of a reply. In a stream, its `text` is empty when it opens and whole when it closes. */
export type Block = TextBlock | ReasoningBlock | CallBlock | SearchBlock | ({ type: 'media' } & Media);

/** What is known of a reply when it opens. */
export interface Opening {
  model: string;
  usage?: Usage;
}

/** What is known of a reply when it ends. */
export interface Ending {
  model: string;
  finishReason: Exclude<FinishReason, 'other'>;
  usage: Usage;
  /** The vendor paused its own tools. */
  paused?: boolean;
  /** US dollars, as billed. */
  cost?: number;
  adjustments?: Adjustment[];
}

/** Takes a reply's blocks, one open at a time. Each method gives the text to send, which may be empty. */
export interface BlockSink {
  open(block: Block): string;
  delta(text: string): string;
  close(block: Block): string;
}

/** Writes one reply in one dialect, whole or as a stream. The gateway and the testkit both use it. */
export interface Encoder extends BlockSink {
  whole(blocks: readonly Block[], ending: Ending): JsonObject;
  opening(opening: Opening): string;
  closing(ending: Ending): string;
}

/** What the gateway needs of an encoder besides. */
export interface GatewayEncoder extends Encoder {
  readonly contentType: string;
  /** What comes before any event, and what follows the last relayed one. */
  readonly head?: string;
  readonly tail?: string;
  /** Whether the dialect has a place for this media. */
  holds(media: Media): boolean;
  /** Frames an event that a target of the same protocol sent. */
  relay(data: string, name: string | undefined): string;
  /**
   * For a dialect in which the opening must precede any keep-alive. The gateway may then have sent an opening of its own
   * before it knew who would answer, and this makes relayed events fit that opening.
   */
  adopt?(relayed: string): string;
  keepAlive(): string;
  error(failure: Failure): string;
}

/** Letters and digits that name one reply. */
export const newId = (): string => crypto.randomUUID().replaceAll('-', '');
