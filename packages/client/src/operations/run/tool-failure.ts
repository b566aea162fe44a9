import type { MessageContent } from '@hermes/provider-core';

/** Thrown by a tool whose failure has content parts of its own, such as a screenshot. */
export class ToolFailure extends Error {
  constructor(
    message: string,
    readonly content: MessageContent,
  ) {
    super(message);
  }
}
