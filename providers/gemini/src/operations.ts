import { type JsonObject, ProviderError } from '@hermes/provider-core';
import { refuse } from '@hermes/provider-core/hooks';
import { asNumber, asObject, asObjects, asString, compact } from '@hermes/provider-core/json';
import {
  type CodecContext,
  type Decoded,
  dropUnsent,
  fromBase64,
  type ImageCodec,
  joinBytes,
  nearestRatio,
  orDefault,
  type SpeechCodec,
  toBase64,
  toWav,
} from '@hermes/provider-core/operations';
import { geminiModelPath } from '@hermes/provider-core/protocol';

const RATIOS = ['1:1', '2:3', '3:2', '3:4', '4:3', '9:16', '16:9', '21:9'];
const FILTERED = /SAFETY|RECITATION|BLOCKLIST|PROHIBITED|SPII/;
const authHeader = 'x-goog-api-key';

interface Generated extends Decoded {
  media: { base64: string; mediaType: string }[];
  text: string;
}

/** Images and speech are both made by the chat endpoint, told what kind of reply to give. */
async function generate(parts: JsonObject[], config: JsonObject, { model, send }: CodecContext): Promise<Generated> {
  const json = { contents: [{ role: 'user', parts }], generationConfig: config };
  const body = (await send({ path: `${geminiModelPath(model)}:generateContent`, json })).json();
  const [candidate = {}] = asObjects(body.candidates);
  // A model that thinks shows its drafts as thoughts.
  const answer = asObjects(asObject(candidate.content).parts).filter((part) => !part.thought);
  const text = answer.map((part) => asString(part.text)).join('');
  const media = asObjects(answer.map((part) => part.inlineData)).map(({ data, mimeType }) => ({
    base64: asString(data),
    mediaType: asString(mimeType),
  }));
  const finishReason = asString(asObject(body.promptFeedback).blockReason ?? candidate.finishReason) || undefined;
  if (!media.length) {
    const isBlocked = asObject(body.promptFeedback).blockReason || FILTERED.test(finishReason ?? '');
    const message = `The model made nothing (${finishReason ?? 'no reason given'}). ${asString(candidate.finishMessage) || text}`;
    throw new ProviderError(isBlocked ? 'content_filter' : 'invalid_response', message.trim(), { code: finishReason });
  }
  const { promptTokenCount, candidatesTokenCount, thoughtsTokenCount } = asObject(body.usageMetadata);
  const reasoningTokens = asNumber(thoughtsTokenCount);
  const outputTokens = (asNumber(candidatesTokenCount) ?? 0) + (reasoningTokens ?? 0) || undefined;
  return {
    media,
    text,
    usage: { inputTokens: asNumber(promptTokenCount), outputTokens, reasoningTokens },
    response: {
      id: asString(body.responseId) || undefined,
      model: asString(body.modelVersion) || undefined,
      finishReason,
    },
  };
}

export const image: ImageCodec = {
  authHeader,
  maxImages: 1,
  async run({ prompt, images, mask, n: _, size, aspect_ratio, seed, ...others }, context) {
    if (mask) refuse('mask', 'cannot be sent to Gemini. Say in the prompt what to change.');
    dropUnsent({ ...others, size: aspect_ratio && size }, context.adjust);
    const imageConfig = compact({ aspectRatio: aspect_ratio ?? nearestRatio(size, RATIOS, context.adjust) });
    const sources = images.map(({ mediaType, bytes }) => ({
      inlineData: { mimeType: mediaType, data: toBase64(bytes) },
    }));
    const config = { responseModalities: ['TEXT', 'IMAGE'], imageConfig, seed };
    const { media, text, ...described } = await generate([{ text: prompt }, ...sources], config, context);
    return { images: media, text: text || undefined, ...described };
  },
};

export const speech: SpeechCodec = {
  authHeader,
  async run({ input, voice, response_format = 'wav', instructions, ...others }, context) {
    const { extra, adjust } = context;
    dropUnsent(others, adjust);
    if (!['wav', 'pcm'].includes(response_format)) adjust('response_format', 'changed', 'Gemini gives only wav or pcm');
    if (instructions) adjust('instructions', 'moved', 'Gemini reads them from the start of the text');
    // A voice for each speaker, in the extra body, cannot stand beside a single one.
    const voiceName = asObject(extra.generationConfig).speechConfig ? voice : orDefault(voice, 'voice', 'Kore', adjust);
    const speechConfig = voiceName && { voiceConfig: { prebuiltVoiceConfig: { voiceName } } };
    const parts = [{ text: instructions ? `${instructions}: ${input}` : input }];
    const {
      media,
      text: _,
      ...described
    } = await generate(parts, { responseModalities: ['AUDIO'], speechConfig }, context);
    const { finishReason = 'STOP' } = described.response ?? {};
    if (finishReason !== 'STOP') adjust('input', 'changed', `the model stopped before its end (${finishReason})`);
    const bytes = joinBytes(media.map(({ base64 }) => fromBase64(base64)));
    const mediaType = media[0]?.mediaType ?? '';
    if (response_format === 'pcm' || !/L16|pcm/i.test(mediaType)) return { audio: { bytes, mediaType }, ...described };
    const sampleRate = Number(/rate=(\d+)/.exec(mediaType)?.[1] ?? 24_000);
    return { audio: { bytes: toWav(bytes, sampleRate), mediaType: 'audio/wav' }, ...described };
  },
};
