// What happens when a server refuses the way in which a schema was sent.
import type { ChatRequest } from '@hermes/provider-core';
import { inJsonMode } from '@hermes/provider-core/protocol';
import type { ChatExtensions } from '../chat/chat.js';
import type { Draft } from '../chat/draft.js';
import type { Concession, Refusal } from '../chat/give-way/concession.js';

const NAMES_SCHEMA =
  /response_format|json_schema|structured output|output_config|text\.format|response_?(json_?)?schema/i;
const NAMES_TOOL = /tool_?choice|tool (use|calling)|function call|support tools/i;
/** A complaint about one schema says nothing of the next caller's. */
const ABOUT_CONTENT = /invalid (json )?schema|keyword|propert|pattern|too (many|large|complex|deep)/i;

export function hasRefused({ concessions }: Draft, way: 'responseSchema' | 'forcedTool'): boolean {
  return concessions.some(({ key }) => key === way);
}

export function refusedSchema({ request, complaint: { text } }: Refusal): Concession[] {
  if (request.response_format?.type !== 'json_schema' || !NAMES_SCHEMA.test(text)) return [];
  const hadTools = Boolean(request.tools);
  const holdsFor = (later: ChatRequest): boolean => !ABOUT_CONTENT.test(text) && (!hadTools || Boolean(later.tools));
  return [{ key: 'responseSchema', holdsFor }];
}

export function refusedTool({ request, complaint: { text } }: Refusal): Concession[] {
  return request.tool_choice && NAMES_TOOL.test(text) ? [{ key: 'forcedTool' }] : [];
}

export function askInJsonMode(request: ChatRequest, draft: Draft, path: string): ChatRequest {
  draft.adjuster('structured output')(
    path,
    'changed',
    'the target has only JSON mode, so the system text gives the schema',
  );
  return inJsonMode(request);
}

/** For the `jsonModeFallback` option: a request whose own `response_format` is refused goes again in JSON mode. */
export const JSON_MODE_FALLBACK: ChatExtensions = {
  concede: refusedSchema,
  adapt: (request, draft) =>
    request.response_format?.type === 'json_schema' && hasRefused(draft, 'responseSchema')
      ? askInJsonMode(request, draft, 'response_format')
      : request,
};
