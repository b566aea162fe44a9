import type { JsonObject, ResponseFormat } from '@hermes/provider-core';
import { clampEffort, reasoningSetting, wantedEffort } from '@hermes/provider-core/hooks';
import { compact } from '@hermes/provider-core/json';
import { dropFields, forcedTool, type ProtocolRequest, type WireRequest } from '@hermes/provider-core/protocol';
import { toInput } from './messages.js';

const LEAST_CAP = 16;
const LONGEST_CACHE_KEY = 64;

/** Chat Completions fields that mean the same here. */
const SHARED =
  /^(temperature|top_p|top_logprobs|parallel_tool_calls|user|metadata|store|service_tier|safety_identifier|prompt_cache_(key|retention))$/;

function toReasoning({ reasoning, rules }: ProtocolRequest): JsonObject | undefined {
  const setting = reasoningSetting(reasoning);
  if (setting === 'unset') return undefined;
  const effort = clampEffort(wantedEffort(setting), rules.efforts ?? []);
  return setting === 'off' || rules.refusesSummary ? { effort } : { effort, summary: reasoning?.summary ?? 'auto' };
}

function toFormat(format: ResponseFormat | undefined): JsonObject | undefined {
  if (format?.type !== 'json_schema') return format;
  const { name = 'response', description, schema = {}, strict } = format.json_schema;
  return compact({ type: 'json_schema', name, description, schema, strict: strict ?? false });
}

export const chatPath = (): string => '/responses';

export function buildRequest(request: ProtocolRequest): WireRequest {
  const { adjust, maxTokens, sessionId, tools } = request;
  const { system, turns } = request.conversation({
    systemTurns: true,
    imageDetail: true,
    echo: (text) => ({ type: 'reasoning', summary: [], content: [{ type: 'reasoning_text', text }] }),
  });
  const { tool_choice: choice, response_format, verbosity, logprobs, ...rest } = request.fields;
  const others = Object.entries(rest);
  dropFields(Object.fromEntries(others.filter(([name]) => !SHARED.test(name))), adjust);
  if (maxTokens !== undefined && maxTokens < LEAST_CAP)
    adjust('max_tokens', 'changed', `the lowest in this protocol is ${LEAST_CAP}`);
  const include = request.rules.thinking === 'never' ? [] : ['reasoning.encrypted_content'];
  if (logprobs) include.push('message.output_text.logprobs');

  const body = compact({
    model: request.model,
    instructions: system.map((part) => part.text).join('\n\n') || undefined,
    input: toInput(turns),
    tools: tools.length
      ? tools.map(({ function: { name, description, parameters, strict } }) =>
          compact({ type: 'function', name, description, parameters, strict: strict ?? false }),
        )
      : undefined,
    tool_choice: typeof choice === 'object' ? { type: 'function', name: forcedTool(choice) } : choice,
    max_output_tokens: maxTokens && Math.max(maxTokens, LEAST_CAP),
    text: compact({ format: toFormat(response_format), verbosity }),
    reasoning: toReasoning(request),
    include: include.length ? include : undefined,
    prompt_cache_key: sessionId?.slice(0, LONGEST_CACHE_KEY).toWellFormed(),
    store: false,
    stream: request.stream || undefined,
    ...Object.fromEntries(others.filter(([name]) => SHARED.test(name))),
  });
  return { path: chatPath(), body: body ?? {} };
}
