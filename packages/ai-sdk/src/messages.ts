import type {
  LanguageModelV3Message,
  LanguageModelV3Prompt,
  LanguageModelV3ToolResultOutput,
  SharedV3ProviderOptions,
  SharedV3Warning,
} from '@ai-sdk/provider';
import type {
  AssistantMessage,
  CacheControl,
  ChatMessage,
  ContentPart,
  MessageContent,
  MessageToolCall,
} from '@hermes/provider-core';
import { contentParts } from '@hermes/provider-core/hooks';
import { filePart, uploadedPart } from './files.js';
import { signaturesOf } from './signatures.js';
import type { VendorOptions } from './vendor-options.js';

type Content<Role> = Extract<LanguageModelV3Message, { role: Role }>['content'];
type OutputPart = Extract<LanguageModelV3ToolResultOutput, { type: 'content' }>['value'][number];
/** Reports a kind of part that was left out. */
type Skip = (feature: string) => void;

/** One piece of text goes as a string, which every server takes. */
function simplest(parts: ContentPart[]): MessageContent {
  const [first] = parts;
  return parts.length === 1 && first?.type === 'text' && !first.cache_control ? first.text : parts;
}

/** Content with a cache marker on its last part. */
function marked(content: MessageContent, cache_control: CacheControl | undefined): MessageContent {
  if (!cache_control || !content.length) return content;
  return contentParts(content).map((part, i, { length }) => (i === length - 1 ? { ...part, cache_control } : part));
}

function userContent(content: Content<'user'>, vendors: VendorOptions): MessageContent {
  const parts = content.map((given): ContentPart => {
    const { cache_control, detail } = vendors.marks(given.providerOptions);
    const part: ContentPart =
      given.type === 'text'
        ? { type: 'text', text: given.text }
        : filePart(given.data, given.mediaType, given.filename);
    if (detail && part.type === 'image_url') part.image_url.detail = detail;
    return cache_control ? { ...part, cache_control } : part;
  });
  return simplest(parts);
}

function assistantMessage(content: Content<'assistant'>, skip: Skip): AssistantMessage {
  const message: AssistantMessage = { role: 'assistant' };
  const calls: MessageToolCall[] = [];
  let text = '';
  const lost: string[] = [];
  for (const part of content) {
    const signed = signaturesOf(part.providerOptions);
    if (signed.message) Object.assign(message, signed.message);
    if (part.type === 'text') {
      text += part.text;
    } else if (part.type === 'reasoning') {
      if (part.text) message.reasoning_content = (message.reasoning_content ?? '') + part.text;
    } else if (part.type === 'tool-call' && !part.providerExecuted) {
      const called = { name: part.toolName, arguments: JSON.stringify(part.input ?? {}) };
      calls.push({ id: part.toolCallId, type: 'function', function: called, ...signed.call });
    } else {
      lost.push(
        part.type.startsWith('tool') ? 'tools that another provider ran' : `${part.type} parts of an assistant`,
      );
    }
  }
  // A reply of ours keeps its files and the vendor's calls in `_hermes`.
  if (!message._hermes) for (const feature of lost) skip(feature);
  message.content = text || (calls.length ? null : '');
  if (calls.length) message.tool_calls = calls;
  return message;
}

function outputPart(part: OutputPart, skip: Skip): ContentPart | [] {
  switch (part.type) {
    case 'text':
      return { type: 'text', text: part.text };
    case 'file-data':
      return filePart(part.data, part.mediaType, part.filename);
    case 'image-data':
      return filePart(part.data, part.mediaType);
    case 'image-url':
      return filePart(new URL(part.url), 'image/*');
    case 'file-url':
      return filePart(new URL(part.url), part.mediaType ?? 'application/pdf');
    case 'file-id':
    case 'image-file-id':
      return uploadedPart(part.fileId);
    default: {
      // AI SDK 7 passes a file that holds text in the shape that it has in a user message.
      const file = part as unknown as Extract<Content<'user'>[number], { type: 'file' }>;
      if (file.type === 'file') return filePart(file.data, file.mediaType);
      skip(`${part.type} parts of a tool result`);
      return [];
    }
  }
}

function toolContent(output: LanguageModelV3ToolResultOutput, skip: Skip): MessageContent {
  switch (output.type) {
    case 'text':
    case 'error-text':
      return output.value;
    case 'execution-denied':
      return `The user did not allow this tool to run. ${output.reason ?? ''}`.trim();
    case 'content':
      return simplest(output.value.flatMap((part) => outputPart(part, skip)));
    default:
      return JSON.stringify(output.value);
  }
}

/** The AI SDK's prompt as a history. What it cannot hold is added to `warnings`. */
export function toMessages(
  prompt: LanguageModelV3Prompt,
  vendors: VendorOptions,
  warnings: SharedV3Warning[],
): ChatMessage[] {
  const skipped = new Set<string>();
  const skip: Skip = (feature) => skipped.add(feature);
  const cacheOf = (holder: { providerOptions?: SharedV3ProviderOptions }): CacheControl | undefined =>
    vendors.marks(holder.providerOptions).cache_control;
  const messages: ChatMessage[] = [];
  for (const given of prompt) {
    const { role, content } = given;
    const cache = cacheOf(given);
    if (role === 'system') messages.push({ role, content: marked(content, cache) });
    else if (role === 'user') messages.push({ role, content: marked(userContent(content, vendors), cache) });
    else if (role === 'assistant') {
      const message = assistantMessage(content, skip);
      const marker = cache ?? content.map(cacheOf).find(Boolean);
      if (marker && !message.content) skip('cache markers on a turn without text');
      messages.push(message.content ? { ...message, content: marked(message.content, marker) } : message);
    } else {
      for (const part of content) {
        const marker = cacheOf(part) ?? (part === content.at(-1) ? cache : undefined);
        if (part.type !== 'tool-result') skip('tools that another provider ran');
        else
          messages.push({
            role,
            tool_call_id: part.toolCallId,
            content: marked(toolContent(part.output, skip), marker),
            ...(part.output.type.startsWith('error') && { is_error: true }),
          });
      }
    }
  }
  for (const feature of skipped) warnings.push({ type: 'unsupported', feature, details: 'They were left out.' });
  return messages;
}
