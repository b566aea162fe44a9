import type { JsonObject, ResponseFormat } from '@hermes/provider-core';
import { compact } from '@hermes/provider-core/json';
import {
  bareSchema,
  dropFields,
  jsonInstruction,
  type ProtocolRequest,
  visibleStops,
  type WireRequest,
} from '@hermes/provider-core/protocol';
import { encodeConversation } from './messages.js';
import { nested, reasoningFields } from './reasoning.js';
import { strictSchema } from './schemas.js';
import { toolConfig } from './tools.js';
import { traitsOf } from './traits.js';

const SERVICE_TIERS = ['default', 'flex', 'priority', 'reserved'];

/** Native structured output where the model has it, and otherwise an instruction for the system text. */
function outputFormat(
  format: ResponseFormat | undefined,
  { rules, adjust }: ProtocolRequest,
): { outputConfig?: JsonObject; instruction?: string } {
  const { name, description, schema } = (format?.type === 'json_schema' && format.json_schema) || {};
  const strict = schema && !rules.refusesSchema && strictSchema(schema, 'response_format.json_schema.schema', adjust);
  if (strict) {
    const jsonSchema = compact({ name, description, schema: JSON.stringify(strict) });
    return { outputConfig: { textFormat: { type: 'json_schema', structure: { jsonSchema } } } };
  }
  bareSchema(format, adjust);
  return { instruction: jsonInstruction(format, adjust) };
}

export function buildRequest(request: ProtocolRequest): WireRequest {
  const { adjust } = request;
  const traits = traitsOf(request.rules.like ?? request.model);
  const conversation = request.conversation({ userFirst: true, userLast: true });
  const { modelFields, fields } = reasoningFields(request, conversation, traits);
  const { temperature, top_p, top_k, stop, tool_choice, response_format, service_tier, ...unread } = fields;
  dropFields(unread, adjust);

  /** The value of a field that was given and is allowed. */
  function kept<T>(path: string, value: T | null | undefined, allowed: unknown): T | undefined {
    if (value == null) return undefined;
    if (!allowed) adjust(path, 'dropped', 'Converse refuses it for this model');
    return allowed ? value : undefined;
  }

  const heat = kept('temperature', temperature, traits.sampling);
  if (heat !== undefined && heat > 1) adjust('temperature', 'changed', 'the highest that Converse takes is 1');
  const topK = kept('top_k', top_k, traits.topKField);
  const tier = kept('service_tier', service_tier, SERVICE_TIERS.includes(service_tier ?? ''));

  const tools = toolConfig(request, tool_choice, traits);
  const { system, messages } = encodeConversation(
    conversation,
    request,
    traits,
    tools !== undefined || request.hasVendorTools,
  );
  const { outputConfig, instruction } = outputFormat(response_format, request);
  if (instruction) system.push({ text: instruction });

  return {
    path: `/model/${encodeURIComponent(request.model)}/${request.stream ? 'converse-stream' : 'converse'}`,
    body: {
      messages,
      ...compact({
        system: system.length > 0 ? system : undefined,
        inferenceConfig: compact({
          maxTokens: request.maxTokens,
          temperature: heat && Math.min(heat, 1),
          topP: kept('top_p', top_p, traits.sampling),
          stopSequences: kept('stop', visibleStops(stop, adjust), traits.stopSequences),
        }),
        toolConfig: tools,
        outputConfig,
        additionalModelRequestFields: compact({
          ...modelFields,
          ...(topK !== undefined && nested(traits.topKField ?? [], topK)),
        }),
        serviceTier: tier && { type: tier },
      }),
    },
  };
}
