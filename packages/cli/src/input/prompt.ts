import type { ChatMessage, ChatRequest, ContentPart, Effort } from '@hermes/provider-core';
import { compact } from '@hermes/provider-core/json';
import type { EndpointFlags } from '../connect.js';
import { refuse } from '../failure.js';
import { imagePart } from './image.js';
import { readRequestFile } from './request-file.js';
import { readStdin, readStdinIfGiven } from './stdin.js';

/** The flags that `chat` and `request` share. */
export interface PromptFlags extends EndpointFlags {
  model?: string;
  file?: string;
  system?: string;
  image?: string[];
  reasoning?: Effort;
  temperature?: number;
  maxTokens?: number;
  json?: boolean;
}

/** The request's fields that the flags set. */
export function settingsOf({ reasoning, temperature, maxTokens }: PromptFlags): Partial<ChatRequest> {
  return compact({ reasoning: reasoning && { effort: reasoning }, temperature, max_tokens: maxTokens }) ?? {};
}

export function systemMessages({ system }: PromptFlags): ChatMessage[] {
  return system ? [{ role: 'system', content: system }] : [];
}

export function imagesOf({ image = [] }: PromptFlags): Promise<ContentPart[]> {
  return Promise.all(image.map(imagePart));
}

export function userMessage(text: string, images: ContentPart[]): ChatMessage {
  if (images.length === 0) return { role: 'user', content: text };
  return { role: 'user', content: text ? [{ type: 'text', text }, ...images] : images };
}

/** One request from the words of a prompt, what is piped in and the flags. A last word of `-` waits for input. */
async function promptRequest(words: string[], flags: PromptFlags): Promise<ChatRequest> {
  const images = await imagesOf(flags);
  const dash = words.at(-1) === '-';
  const typed = (dash ? words.slice(0, -1) : words).join(' ');
  const waits = dash || (!typed && !process.stdin.isTTY);
  const piped = await (waits ? readStdin() : readStdinIfGiven('End the prompt with "-" to wait for it.'));
  const text = [typed, piped.trimEnd()].filter((part) => part.trim()).join('\n\n');
  if (!text && images.length === 0) refuse('There is no prompt. Give one as an argument, or on standard input.');
  return { messages: [...systemMessages(flags), userMessage(text, images)], ...settingsOf(flags) };
}

/** The request that a prompt or `--file` gives, under the flags. The client judges its fields. */
export async function readRequest(
  words: string[],
  flags: PromptFlags,
): Promise<{ request: ChatRequest; stream: boolean }> {
  if (flags.file === undefined) return { request: await promptRequest(words, flags), stream: false };
  if (words.length > 0) refuse('Give a prompt or --file, not both.');
  const { stream, ...body } = await readRequestFile(flags.file);
  if (body.model != null && typeof body.model !== 'string') refuse('Invalid request: model must be a string.');
  if (flags.maxTokens) delete body.max_completion_tokens;
  if (flags.reasoning) delete body.reasoning_effort;
  return { request: { ...body, ...settingsOf(flags) } as ChatRequest, stream: stream === true };
}
