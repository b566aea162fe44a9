// Types and helpers for writing the codec of an operation other than chat.
export * from '../operations/bytes.js';
export type * from '../operations/codec.js';
export * from '../operations/fields.js';
export * from '../operations/gemini.js';
export * from '../operations/media-types.js';
export * from '../operations/usual-codecs.js';
