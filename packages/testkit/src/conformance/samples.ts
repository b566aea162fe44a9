import type { ChatRequest, Tool } from '@hermes/provider-core';

export const QUESTION = 'What is the weather in Oslo?';
export const TOOL_RESULT = 'Seven degrees and raining';
export const TOOL_NAME = 'get_weather';

const PIXEL =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

export function weatherTool(): Tool {
  const parameters = { type: 'object', properties: { city: { type: 'string' } }, required: ['city'] };
  return { type: 'function', function: { name: TOOL_NAME, description: 'The weather in a city', parameters } };
}

/** Has every role, and content as a string, as parts and as null. */
function fullRequest(): ChatRequest {
  const call = { name: TOOL_NAME, arguments: '{"city":"Oslo"}' };
  const image = { type: 'image_url', image_url: { url: PIXEL } } as const;
  return {
    messages: [
      { role: 'system', content: 'Be brief.' },
      { role: 'user', content: [{ type: 'text', text: QUESTION }, { ...image }] },
      { role: 'assistant', content: null, tool_calls: [{ id: 'call_1', type: 'function', function: call }] },
      { role: 'tool', tool_call_id: 'call_1', content: [{ type: 'text', text: TOOL_RESULT }, { ...image }] },
      { role: 'assistant', content: 'It is raining.', reasoning_content: 'The tool says so.' },
      { role: 'user', content: 'Thank you.' },
    ],
    tools: [weatherTool()],
    temperature: 0.5,
    max_tokens: 8192,
    session_id: 'conformance',
  };
}

/** Requests that between them take a hook down its usual branches. Each call gives new objects. */
export function sampleRequests(): ChatRequest[] {
  const settings = [{ enabled: false }, { enabled: true }, { effort: 'low' }, { effort: 'high' }] as const;
  return [
    { messages: [{ role: 'user', content: QUESTION }] },
    fullRequest(),
    ...settings.map((reasoning) => ({ ...fullRequest(), reasoning: { ...reasoning } })),
  ];
}
