import type { Adjust, JsonObject } from '@hermes/provider-core';
import { openAiStrictSchema, rewriteOnce } from '@hermes/provider-core/schema';
import type { Draft } from '../draft.js';
import type { FunctionRequest } from '../request/vendor-tools.js';

/** A strict tool or format, whose schema is under `key`, as OpenAI's strict mode takes it. */
function fitted<T extends { strict?: boolean | null }>(
  holder: T,
  key: keyof T & string,
  path: string,
  adjust: Adjust,
): T {
  const given = holder[key] as JsonObject | undefined;
  const schema = given && rewriteOnce(given, openAiStrictSchema);
  if (schema === given) return holder;
  if (schema) adjust(`${path}.${key}`, 'changed', 'limits that strict mode refuses become descriptions');
  else adjust(`${path}.strict`, 'changed', 'strict mode cannot express this schema');
  return schema ? { ...holder, [key]: schema } : { ...holder, strict: false };
}

/** In strict mode, GPT answers 400 to a schema with a keyword that it cannot enforce. */
export function fitStrictSchemas(given: FunctionRequest, draft: Draft): FunctionRequest {
  if (draft.rules.family !== 'gpt') return given;
  const { tools, response_format: format } = given;
  const adjust = draft.adjuster('model rules');
  let request = given;
  if (format?.type === 'json_schema' && format.json_schema.strict) {
    const json_schema = fitted(format.json_schema, 'schema', 'response_format.json_schema', adjust);
    request = { ...request, response_format: { ...format, json_schema } };
  }
  if (!tools?.some((tool) => tool.function?.strict)) return request;
  return {
    ...request,
    tools: tools.map((tool, i) =>
      tool.function?.strict
        ? { ...tool, function: fitted(tool.function, 'parameters', `tools[${i}].function`, adjust) }
        : tool,
    ),
  };
}
