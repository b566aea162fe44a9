// Rewriting of JSON Schema, for a target that takes only part of it.

export { claudeOutputSchema, openAiStrictSchema, relaxSchema } from '../schema/enforced.js';
export * from '../schema/keywords.js';
export { mapSchema, rewriteTools, type SchemaRewrite, withoutKeywords } from '../schema/map-schema.js';
export { rewriteOnce } from '../schema/rewrite-once.js';
