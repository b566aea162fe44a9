import type { Adjust, ChatRequest, JsonObject, ModelRules, Tool } from '@hermes/provider-core';
import type { TracedHistory } from '@hermes/provider-core/protocol';

/**
 * A change that answers a server's refusal without changing what the caller gets. It is applied to later requests
 * too, so each edit leaves alone a request that does not hold what was refused.
 */
export interface Concession {
  /** Names the change. No call makes the same one twice. */
  key: string;
  /** Which later requests it holds for. Default: all. */
  holdsFor?(request: ChatRequest): boolean;
  rules?: Partial<ModelRules>;
  dropsSignatures?: boolean;
  /** It drops an output cap that is above the server's own limit, so the reply stays within that cap. */
  staysWithinCap?: boolean;
  /** A gateway caller's request is translated, even for a target of the same protocol. */
  translates?: boolean;
  history?(history: TracedHistory, adjust: Adjust): TracedHistory;
  tools?(tools: readonly Tool[], adjust: Adjust): readonly Tool[];
  body?(body: JsonObject, adjust: Adjust): JsonObject;
}

/** A request that was refused. */
export interface Sent {
  request: ChatRequest;
  /** As it went out. */
  body: JsonObject;
  /** Whether that was a gateway caller's own body, and if so whether a translation could stand in for it. */
  verbatim?: { translatable: boolean };
  /** Whether the protocol must have an output cap. */
  needsCap: boolean;
  /** The concessions that it already held. */
  made: readonly Concession[];
}

/** What a server said against a request. */
export interface Complaint {
  /** In lower case, without links, the model's name or echoes of the request. */
  text: string;
  /** The part of `text` before any list of what would have been accepted. */
  subject: string;
  /** Whether `subject` names this field, in snake case, camel case or words. */
  names(field: string): boolean;
  /** The numbers in `text`, in order. */
  numbers: number[];
}

export interface Refusal extends Sent {
  complaint: Complaint;
}

/** Finds the concessions, if any, that answer one kind of refusal. It is pure. */
export type Finder = (refusal: Refusal) => Concession[];
