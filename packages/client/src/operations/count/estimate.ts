// A token count with no tokenizer. It reads the body that would be sent, whatever its protocol.
import type { JsonObject } from '@hermes/provider-core';
import { asObject, stringifyExact } from '@hermes/provider-core/json';
import { textTokens } from './text-tokens.js';

/** The fields of a body that hold the conversation, and those that may hold the schema of the reply. */
const CONVERSATION = ['system', 'systemInstruction', 'instructions', 'messages', 'input', 'contents'];
const FORMATS = ['response_format', 'text', 'output_config', 'outputConfig'];

/** Within the conversation: fields that the model never reads, that hold a call's or a result's JSON, and media. */
const UNREAD = /^(type|role|status|(.*_)?id|toolUseId|cache_control|cachePoint)$|signature|encrypted|^redacted/i;
const JSON_FIELDS = /^(input|args|arguments|response|json)$/;
const MEDIA_FIELDS =
  /^(images?|image_url|input_audio|file|file_(data|url)|document(_url)?|video|inlineData|fileData|source)$/;

/** An image costs this much at a usual size. A file is guessed from the length of its base64. */
const MEDIA = { image: 1000, leastFile: 500, base64PerToken: 40, textBase64PerToken: 5 };

/**
 * What a model family's tokenizer and chat template make of a request, fitted to recorded counts: a factor for text,
 * the tokens around a message, a prompt and a list of tools, and a factor for the JSON of tools and of a format.
 */
const USUAL = { text: 1, message: 4, prompt: 3, tools: 80, toolJson: 1, formatJson: 0 };
const FAMILIES: Record<string, Partial<typeof USUAL>> = {
  claude: { text: 1.1, tools: 500, toolJson: 1.1, formatJson: 2 },
  gpt: { tools: 15, toolJson: 0.4, formatJson: 0.5 },
  gemini: { message: 1, prompt: 0, tools: 0, toolJson: 0.6 },
};

function mediaTokens(key: string, value: unknown): number {
  if (Array.isArray(value)) return value.length * MEDIA.image;
  const json = JSON.stringify(value);
  const labels = json.slice(0, 200) + json.slice(-200);
  if (key.startsWith('image') || labels.includes('image/')) return MEDIA.image;
  if (/text\/|"format":"(txt|csv|md|html)"/.test(labels)) return json.length / MEDIA.textBase64PerToken;
  return Math.max(MEDIA.leastFile, json.length / MEDIA.base64PerToken);
}

function contentTokens(value: unknown, key = ''): number {
  if (value == null || UNREAD.test(key)) return 0;
  if (MEDIA_FIELDS.test(key) && asObject(value).type !== 'text') return mediaTokens(key, value);
  if (typeof value !== 'object') return textTokens(String(value));
  if (JSON_FIELDS.test(key)) return textTokens(stringifyExact(value));
  let tokens = 0;
  for (const [name, item] of Object.entries(value)) tokens += contentTokens(item, name);
  return tokens;
}

/** Servers write schemas out in forms of their own, which keep the descriptions and shorten the rest. */
function schemaTokens(schemas: unknown, textFactor: number, jsonFactor: number): number {
  let described = 0;
  const json = JSON.stringify(schemas, (key, value: unknown) => {
    if (key !== 'description' || typeof value !== 'string') return value;
    described += textTokens(value) + 2;
    return undefined;
  });
  return textFactor * described + jsonFactor * textTokens(json);
}

export function estimateTokens(body: JsonObject, family = ''): number {
  const { text, message, prompt, tools, toolJson, formatJson } = { ...USUAL, ...FAMILIES[family] };
  let tokens = prompt;
  for (const name of CONVERSATION)
    for (const entry of [body[name] ?? []].flat()) tokens += message + text * contentTokens(entry);
  const declared = body.tools ?? asObject(body.toolConfig).tools;
  if (Array.isArray(declared) && declared.length) tokens += tools + schemaTokens(declared, text, toolJson);
  for (const name of FORMATS) if (formatJson && body[name]) tokens += schemaTokens(body[name], text, formatJson);
  return Math.ceil(tokens);
}
