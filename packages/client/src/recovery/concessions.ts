import type { ProviderError } from '@hermes/provider-core';

/** Something that we sent by choice, and leave out for one more try when the server refuses it. */
export type Concession =
  'cap' | 'signatures' | 'toolContentLists' | 'schemaPatterns' | 'streamOptions' | 'responseSchema' | 'forcedTool';

const REFUSALS: Record<Concession, RegExp> = {
  signatures: /signature|encrypted[ _]content|thinking.{0,40}block|reasoning_details/i,
  toolContentLists: /text is not set|content must be a string/i,
  schemaPatterns: /(parsing|parse) grammar|json schema conversion failed/i,
  responseSchema: /response_format|json_schema|structured output|output_config|text\.format|response_?(json_?)?schema/i,
  forcedTool: /tool_?choice|tool (use|calling)|function call|support tools/i,
  streamOptions: /stream_options|include_usage/i,
  cap: /max[_ ]?(completion_?|output_?|new_)?tokens|output tokens|in the (completion|output)|maximum tokens you requested/i,
};

/** Tracks what one target was offered in its last request, and what it has refused. */
export class Concessions {
  #offered: Concession[] = [];
  readonly #withdrawn: Concession[] = [];
  /** What the server said when it refused the cap. */
  capRefusal = '';

  /** Whether the next request may hold this. Ask only when it would. */
  allows(concession: Concession): boolean {
    if (this.#withdrawn.includes(concession)) return false;
    if (!this.#offered.includes(concession)) this.#offered.push(concession);
    return true;
  }

  /** Withdraws what this error complains of. It is false when that is nothing that we chose to send. */
  concede(error: ProviderError): boolean {
    const offered = this.#offered;
    this.#offered = [];
    if (error.kind !== 'bad_request' && error.kind !== 'context_overflow') return false;
    const words = `${error.message} ${error.code}`;
    const refused = offered.find((concession) => REFUSALS[concession].test(words));
    if (refused) this.#withdrawn.push(refused);
    if (refused === 'cap') this.capRefusal = error.message;
    return refused !== undefined;
  }
}
