import type { LanguageModelV3CallOptions, SharedV3Warning } from '@ai-sdk/provider';
import type { ChatRequest, Effort, JsonObject, ResponseFormat, Tool, ToolChoice } from '@hermes/provider-core';
import { toMessages } from './messages.js';
import { headerWarnings } from './warnings.js';

/** What `providerOptions.hermes` takes: the fields of a request that the AI SDK has no setting for. */
export type HermesCallOptions = Pick<
  ChatRequest,
  'reasoning' | 'session_id' | 'extra_body' | 'parallel_tool_calls' | 'user' | 'metadata' | 'service_tier'
>;

/** AI SDK 7 also passes `reasoning`. */
export type CallOptions = LanguageModelV3CallOptions & { reasoning?: Effort | 'provider-default' };

function toTools({ tools = [] }: CallOptions, warnings: SharedV3Warning[]): Tool[] {
  return tools.flatMap((tool): Tool | [] => {
    if (tool.type !== 'function') {
      warnings.push({ type: 'unsupported', feature: `the provider tool ${tool.id}`, details: 'It was left out.' });
      return [];
    }
    const { name, description, inputSchema, inputExamples, strict } = tool;
    if (inputExamples?.length) warnings.push({ type: 'unsupported', feature: `inputExamples of the tool ${name}` });
    return { type: 'function', function: { name, description, parameters: inputSchema as JsonObject, strict } };
  });
}

/** `auto` is every server's default, and some refuse the field. */
function toToolChoice({ toolChoice: choice }: CallOptions): ToolChoice | undefined {
  if (choice?.type === 'tool') return { type: 'function', function: { name: choice.toolName } };
  return choice?.type === 'auto' ? undefined : choice?.type;
}

function toFormat({ responseFormat: format }: CallOptions): ResponseFormat | undefined {
  if (format?.type !== 'json') return undefined;
  if (!format.schema) return { type: 'json_object' };
  const { name = 'response', description, schema } = format;
  return { type: 'json_schema', json_schema: { name, description, schema: schema as JsonObject } };
}

/** One call's options as a request, with a warning for each thing that has no place in it. */
export function toRequest(model: string, options: CallOptions): { request: ChatRequest; warnings: SharedV3Warning[] } {
  const warnings = headerWarnings(options.headers);
  if (options.includeRawChunks) warnings.push({ type: 'unsupported', feature: 'includeRawChunks' });
  const tools = toTools(options, warnings);
  const effort = options.reasoning === 'provider-default' ? undefined : options.reasoning;
  const request: ChatRequest = {
    tools: tools.length ? tools : undefined,
    tool_choice: toToolChoice(options),
    response_format: toFormat(options),
    max_tokens: options.maxOutputTokens,
    temperature: options.temperature,
    top_p: options.topP,
    top_k: options.topK,
    stop: options.stopSequences?.length ? options.stopSequences : undefined,
    seed: options.seed,
    frequency_penalty: options.frequencyPenalty,
    presence_penalty: options.presencePenalty,
    reasoning: effort && { effort },
    ...(options.providerOptions?.hermes as HermesCallOptions | undefined),
    model,
    messages: toMessages(options.prompt, warnings),
  };
  return { request, warnings };
}
