// Which of a request's schemas the target will enforce only in part, as the adjustments show.
import { type Adjustment, type ChatRequest, type JsonObject, ProviderError } from '@hermes/provider-core';

/** The schema of `response_format`, if it was relaxed. */
export function relaxedFormat(
  { response_format: format }: ChatRequest,
  adjustments: readonly Adjustment[],
): JsonObject | undefined {
  if (format?.type !== 'json_schema') return undefined;
  const isRelaxed = adjustments.some(({ path }) => /^response_format(?!.*\.(name|description)$)/.test(path));
  return isRelaxed ? format.json_schema.schema : undefined;
}

/** Whether the request has strict tools, and a tool's schema was relaxed. */
export function hasRelaxedTools({ tools }: ChatRequest, adjustments: readonly Adjustment[]): boolean {
  return (
    Boolean(tools?.some((tool) => tool.type === 'function' && tool.function?.strict)) &&
    adjustments.some(({ path }) => /^tools\[\d+]\.function\.(strict|parameters)/.test(path))
  );
}

/** A client that cannot check the reply must not send a request whose schema might not hold. */
export function refuseRelaxed(request: ChatRequest, adjustments: readonly Adjustment[]): void {
  if (!relaxedFormat(request, adjustments) && !hasRelaxedTools(request, adjustments)) return;
  throw new ProviderError(
    'config',
    'This model enforces only part of the schema, so the reply must be checked. Import checkSchemas from the lite client, and give it to createClient.',
  );
}
