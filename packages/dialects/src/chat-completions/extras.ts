// What a reply holds besides text, reasoning and calls, in the fields that OpenAI and OpenRouter use for it.
import type { Adjustment, ChatResult, JsonObject } from '@hermes/provider-core';
import { urlCitation } from '../openai.js';
import { citationsOf } from '../writing/citations.js';

/** The fields that the message gains. Media that has no place is listed in `dropped`. */
export function extrasOf(result: ChatResult, id: string, dropped: Adjustment[]): JsonObject {
  const annotations = citationsOf(result).map((citation) => ({
    type: 'url_citation',
    url_citation: { ...urlCitation(citation, result.text), content: citation.quote },
  }));
  const images: JsonObject[] = [];
  let audio: JsonObject | undefined;
  for (const part of result.parts) {
    if (part.type !== 'media') continue;
    const { mediaType, base64, url = `data:${mediaType};base64,${base64}`, transcript = '' } = part;
    if (mediaType.startsWith('image/')) images.push({ type: 'image_url', image_url: { url } });
    else if (mediaType.startsWith('audio/') && !audio)
      audio = { id: `${OWN_AUDIO}${id}`, data: base64, transcript, expires_at: 0 };
    else
      dropped.push({
        path: `reply (${mediaType})`,
        action: 'dropped',
        reason: 'a message has no place for it',
        by: 'gateway',
      });
  }
  return {
    annotations: annotations.length ? annotations : undefined,
    images: images.length ? images : undefined,
    audio,
  };
}

/** Opens the id of audio that the gateway passed on, which no vendor has stored. */
export const OWN_AUDIO = 'audio_hermes_';

export function logprobsOf({ logprobs }: ChatResult): JsonObject | null {
  return logprobs
    ? { content: logprobs.map((token) => ({ bytes: null, top_logprobs: [], ...token })), refusal: null }
    : null;
}
