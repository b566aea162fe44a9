// Types and helpers for writing a wire protocol.

export type * from '../conversation.js';
export { BLANK_PLACEHOLDER, isBlank } from '../messages.js';
export { type ClaudeThinking, claudeThinking } from '../models/claude-thinking.js';
export { geminiModelPath } from '../models/gemini-path.js';
export * from '../models/gemini-thinking.js';
export * from '../models/output-format.js';
export * from '../notes.js';
export type * from '../protocol.js';
export * from '../reply-helpers.js';
export type * from '../reply-sink.js';
export * from '../request-helpers.js';
