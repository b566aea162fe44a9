import type { SharedV3ProviderMetadata, SharedV3ProviderOptions } from '@ai-sdk/provider';
import type { AssistantMessage, JsonObject, MessageToolCall } from '@hermes/provider-core';
import { asObject, compact } from '@hermes/provider-core/json';

/** The signed fields of a message, and of one of its calls. */
type Signatures = { message?: JsonObject; call?: JsonObject };

/** Only these fields are read, because a history may come from a browser. */
function pick(message: unknown, call: unknown): Signatures {
  const { _hermes, reasoning_details, extra_content, images } = asObject(message);
  return {
    message: compact({ _hermes, reasoning_details, extra_content, images }),
    call: compact({ extra_content: asObject(call).extra_content }),
  };
}

/** Signatures as a part's metadata, which the AI SDK hands back as that part's options on the next turn. */
export function signatureMetadata(
  message: AssistantMessage | undefined,
  call?: MessageToolCall,
): SharedV3ProviderMetadata | undefined {
  const hermes = compact(pick(message, call));
  return hermes && ({ hermes } as SharedV3ProviderMetadata);
}

/** The signatures that a part brings back. */
export function signaturesOf(options: SharedV3ProviderOptions | undefined): Signatures {
  const own = options?.hermes;
  return own ? pick(own.message, own.call) : {};
}
