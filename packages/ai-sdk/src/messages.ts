import type {
  LanguageModelV3Message,
  LanguageModelV3Prompt,
  LanguageModelV3ToolResultOutput,
  SharedV3Warning,
} from '@ai-sdk/provider';
import type {
  AssistantMessage,
  ChatMessage,
  ContentPart,
  MessageContent,
  MessageToolCall,
} from '@hermes/provider-core';
import { filePart, uploadedPart } from './files.js';
import { signaturesOf } from './signatures.js';

type Content<Role> = Extract<LanguageModelV3Message, { role: Role }>['content'];
type OutputPart = Extract<LanguageModelV3ToolResultOutput, { type: 'content' }>['value'][number];
/** Reports a kind of part that was left out. */
type Skip = (feature: string) => void;

/** One piece of text goes as a string, which every server takes. */
function simplest(parts: ContentPart[]): MessageContent {
  const [first] = parts;
  return parts.length === 1 && first?.type === 'text' ? first.text : parts;
}

function userContent(content: Content<'user'>): MessageContent {
  return simplest(
    content.map((part) =>
      part.type === 'text' ? { type: 'text', text: part.text } : filePart(part.data, part.mediaType, part.filename),
    ),
  );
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
export function toMessages(prompt: LanguageModelV3Prompt, warnings: SharedV3Warning[]): ChatMessage[] {
  const skipped = new Set<string>();
  const skip: Skip = (feature) => skipped.add(feature);
  const messages: ChatMessage[] = [];
  for (const { role, content } of prompt) {
    if (role === 'system') messages.push({ role, content });
    else if (role === 'user') messages.push({ role, content: userContent(content) });
    else if (role === 'assistant') messages.push(assistantMessage(content, skip));
    else {
      for (const part of content) {
        if (part.type !== 'tool-result') skip('tools that another provider ran');
        else messages.push({ role, tool_call_id: part.toolCallId, content: toolContent(part.output, skip) });
      }
    }
  }
  for (const feature of skipped) warnings.push({ type: 'unsupported', feature, details: 'They were left out.' });
  return messages;
}
