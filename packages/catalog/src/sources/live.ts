// A model's entry in its provider's listing. Fields are known by shape, so a gateway that copies one works too.
import type { JsonObject } from '@hermes/provider-core';
import type { Facts } from '../types.js';
import { flagAt, listedAt, sizeAt } from './fields.js';
import { livePrice } from './live-price.js';

const CONTEXT = [
  'meta.n_ctx', // llama.cpp: the size that it runs with; `n_ctx_train` may be far more
  'max_model_len', // vLLM
  'context_length', // OpenRouter, Together
  'context_window', // Groq, Vercel
  'context_size', // Novita
  'max_context_length', // Mistral
  'inputTokenLimit', // Gemini
  'max_input_tokens', // Anthropic
  'capabilities.limits.max_context_window_tokens', // Copilot
  'metadata.context_length', // DeepInfra
];

const MAX_OUTPUT = [
  'top_provider.max_completion_tokens', // OpenRouter
  'max_completion_tokens', // Groq
  'max_output_tokens', // Novita
  'outputTokenLimit', // Gemini
  'max_tokens', // Anthropic, Vercel
  'capabilities.limits.max_output_tokens', // Copilot
];

export function liveFacts(id: string, entry: JsonObject): Facts {
  // Tags are free-form, so a missing one says nothing.
  const tagged = (tag: string): true | undefined => listedAt(entry, 'tags', tag) || undefined;
  // Ollama lists all that a model can do. llama.cpp has a list of the same name that never mentions tools.
  const can = (what: string): boolean | undefined => (entry.digest ? listedAt(entry, 'capabilities', what) : undefined);
  return {
    contextTokens: sizeAt(entry, ...CONTEXT),
    maxOutputTokens: sizeAt(entry, ...MAX_OUTPUT),
    tools:
      flagAt(entry, 'capabilities.function_calling', 'capabilities.supports.tool_calls', 'supports_tools') ??
      listedAt(entry, 'supported_parameters', 'tools') ??
      can('tools') ??
      (listedAt(entry, 'features', 'function-calling') || tagged('tool-use')),
    vision:
      flagAt(entry, 'capabilities.vision', 'capabilities.supports.vision', 'capabilities.image_input.supported') ??
      flagAt(entry, 'supports_image_input') ??
      listedAt(entry, 'architecture.input_modalities', 'image') ??
      listedAt(entry, 'input_modalities', 'image') ??
      can('vision') ??
      tagged('vision'),
    reasoning:
      flagAt(entry, 'thinking', 'capabilities.thinking.supported', 'capabilities.reasoning') ??
      listedAt(entry, 'supported_parameters', 'reasoning') ??
      can('thinking') ??
      (listedAt(entry, 'features', 'reasoning') || tagged('reasoning')),
    price: livePrice(id, entry),
  };
}
