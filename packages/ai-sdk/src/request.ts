import type { LanguageModelV3CallOptions, SharedV3Warning } from '@ai-sdk/provider';
import type {
  ChatRequest,
  Effort,
  JsonObject,
  ResponseFormat,
  Tool,
  ToolChoice,
  VendorTool,
} from '@hermes/provider-core';
import { compact } from '@hermes/provider-core/json';
import { toMessages } from './messages.js';
import { toVendorTool } from './provider-tools.js';
import { VendorOptions } from './vendor-options.js';

/** What `providerOptions.hermes` takes: the fields of a request that the AI SDK has no setting for. */
export type HermesCallOptions = Pick<
  ChatRequest,
  | 'reasoning'
  | 'session_id'
  | 'extra_body'
  | 'native_body'
  | 'logprobs'
  | 'top_logprobs'
  | 'parallel_tool_calls'
  | 'user'
  | 'metadata'
  | 'service_tier'
>;

/** AI SDK 7 also passes `reasoning`. */
export type CallOptions = LanguageModelV3CallOptions & { reasoning?: Effort | 'provider-default' };

function toTools(
  { tools = [] }: CallOptions,
  vendors: VendorOptions,
  warnings: SharedV3Warning[],
): (Tool | VendorTool)[] {
  return tools.flatMap((tool): Tool | VendorTool | [] => {
    if (tool.type !== 'function') {
      const own = toVendorTool(tool);
      if (!own)
        warnings.push({ type: 'unsupported', feature: `the provider tool ${tool.id}`, details: 'It was left out.' });
      return own ?? [];
    }
    const { name, description, inputSchema, inputExamples, strict } = tool;
    if (inputExamples?.length) warnings.push({ type: 'unsupported', feature: `inputExamples of the tool ${name}` });
    const { cache_control } = vendors.marks(tool.providerOptions);
    const declared = { name, description, parameters: inputSchema as JsonObject, strict };
    return { type: 'function', function: declared, ...compact({ cache_control }) };
  });
}

/** `auto` is every server's default, and some refuse the field. */
function toToolChoice({ toolChoice: choice, tools }: CallOptions): ToolChoice | undefined {
  const named = choice?.type === 'tool' && tools?.find(({ name }) => name === choice.toolName);
  const own = named && named.type === 'provider' && toVendorTool(named);
  if (own) return { type: own.type } as ToolChoice;
  if (choice?.type === 'tool') return { type: 'function', function: { name: choice.toolName } };
  return choice?.type === 'auto' ? undefined : choice?.type;
}

function toFormat({ responseFormat: format }: CallOptions, strict: boolean | undefined): ResponseFormat | undefined {
  if (format?.type !== 'json') return undefined;
  if (!format.schema) return { type: 'json_object' };
  const { name = 'response', description, schema } = format;
  return { type: 'json_schema', json_schema: { name, description, schema: schema as JsonObject, strict } };
}

/** One call's options as a request, with a warning for each thing that has no place in it. */
export function toRequest(model: string, options: CallOptions): { request: ChatRequest; warnings: SharedV3Warning[] } {
  const warnings: SharedV3Warning[] = [];
  if (options.includeRawChunks) warnings.push({ type: 'unsupported', feature: 'includeRawChunks' });
  const vendors = new VendorOptions(model, warnings);
  const { fields, strict } = vendors.settings(options.providerOptions);
  const tools = toTools(options, vendors, warnings);
  const effort = options.reasoning === 'provider-default' ? undefined : options.reasoning;
  const request: ChatRequest = {
    tools: tools.length ? tools : undefined,
    tool_choice: toToolChoice(options),
    response_format: toFormat(options, strict),
    max_tokens: options.maxOutputTokens,
    temperature: options.temperature,
    top_p: options.topP,
    top_k: options.topK,
    stop: options.stopSequences?.length ? options.stopSequences : undefined,
    seed: options.seed,
    frequency_penalty: options.frequencyPenalty,
    presence_penalty: options.presencePenalty,
    ...fields,
    reasoning: effort || fields.reasoning ? { ...(effort && { effort }), ...fields.reasoning } : undefined,
    ...(options.providerOptions?.hermes as HermesCallOptions | undefined),
    model,
    messages: toMessages(options.prompt, vendors, warnings),
  };
  return { request, warnings };
}
