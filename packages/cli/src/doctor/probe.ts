import { type ChatRequest, type ChatResult, ProviderError, type Tool } from '@hermes/provider-core';
import { asObject, parseJson } from '@hermes/provider-core/json';
import type { ModelConnection } from '../connect.js';
import { counted } from '../terminal/text.js';
import { type Finding, failed } from './finding.js';

/** Room for a model that reasons before it answers. */
const MAX_TOKENS = 1024;
const TIMEOUT_MS = 120_000;

/** A question whose natural answer differs from the one that the feature forces. */
interface Probe {
  check: string;
  prompt: string;
  fields: Partial<ChatRequest>;
  /** What went wrong, if the feature had no effect. */
  fault(result: ChatResult): string | undefined;
  works: string;
  fix: string;
}

const tool = (name: string, description: string, parameter: string): Tool => ({
  type: 'function',
  function: {
    name,
    description,
    parameters: { type: 'object', properties: { [parameter]: { type: 'string' } }, required: [parameter] },
  },
});
const WEATHER = tool('get_weather', 'Get the current weather in a city', 'city');
const NOTE = tool('save_note', 'Save a note', 'text');
const ASK_WEATHER = 'What is the weather in Paris? Use the get_weather tool.';
const GREET = 'Say hello in five words.';

const calls = ({ toolCalls }: ChatResult, { function: { name } }: Tool): boolean =>
  toolCalls.length > 0 && toolCalls.every((call) => call.name === name);
const ignored = ({ toolCalls: [call] }: ChatResult): string =>
  `Ignored: the model ${call ? `called ${call.name}` : 'called no tool'}.`;

const PROBES: Probe[] = [
  {
    check: 'tools',
    prompt: ASK_WEATHER,
    fields: { tools: [WEATHER] },
    fault: (result) => (calls(result, WEATHER) ? result.toolCalls[0]?.error : ignored(result)),
    works: 'The model called the tool.',
    fix: 'Choose a model, and a chat template, that can call tools.',
  },
  {
    check: 'tool_choice required',
    prompt: GREET,
    fields: { tools: [NOTE], tool_choice: 'required' },
    fault: (result) => (calls(result, NOTE) ? undefined : ignored(result)),
    works: 'A call was forced.',
    fix: 'Ask for the call in the prompt, and handle a reply without one.',
  },
  {
    check: 'tool_choice named',
    prompt: ASK_WEATHER,
    fields: { tools: [WEATHER, NOTE], tool_choice: { type: 'function', function: { name: NOTE.function.name } } },
    fault: (result) => (calls(result, NOTE) ? undefined : ignored(result)),
    works: 'The named tool was called.',
    fix: 'Offer only the tool that you want.',
  },
  {
    check: 'tool_choice none',
    prompt: ASK_WEATHER,
    fields: { tools: [WEATHER], tool_choice: 'none' },
    fault(result): string | undefined {
      if (result.toolCalls.length > 0) return ignored(result);
      return /"name":\s*"get_weather"/.test(result.text) ? 'The model wrote its call into the text.' : undefined;
    },
    works: 'No tool was called.',
    fix: 'Leave the tools out of the request.',
  },
  {
    check: 'JSON schema',
    prompt: GREET,
    fields: {
      response_format: {
        type: 'json_schema',
        json_schema: {
          name: 'reply',
          strict: true,
          schema: {
            type: 'object',
            properties: { said: { type: 'string' }, polite: { type: 'boolean' } },
            required: ['said', 'polite'],
            additionalProperties: false,
          },
        },
      },
    },
    fault({ text }): string | undefined {
      const { said, polite } = asObject(parseJson(text));
      return typeof said === 'string' && typeof polite === 'boolean'
        ? undefined
        : 'Ignored: the reply does not fit the schema.';
    },
    works: 'The reply fits the schema.',
    fix: 'Describe the JSON in the prompt, and validate the reply.',
  },
];

function requestFor(model: string, prompt: string): ChatRequest {
  return { model, messages: [{ role: 'user', content: prompt }], max_tokens: MAX_TOKENS };
}

async function probeStream({ client, model }: ModelConnection, subject: string): Promise<Finding[]> {
  const stream = client.stream(requestFor(model, GREET), { timeoutMs: TIMEOUT_MS });
  const pieces = { text: 0, reasoning: 0 };
  for await (const { type } of stream) if (type === 'text' || type === 'reasoning') pieces[type]++;
  const { inputTokens, outputTokens } = (await stream.result()).usage;
  const came = `The reply came in ${counted(pieces.text + pieces.reasoning, 'piece')}.`;
  return [
    pieces.text > 1 || pieces.reasoning > 1
      ? { subject, check: 'streaming', status: 'ok', message: came }
      : {
          subject,
          check: 'streaming',
          status: 'warning',
          message: 'The reply came all at once.',
          fix: 'Look for a proxy that buffers it.',
        },
    inputTokens && outputTokens
      ? { subject, check: 'usage', status: 'ok', message: `${inputTokens} tokens in, ${outputTokens} out.` }
      : {
          subject,
          check: 'usage',
          status: 'warning',
          message: 'A stream reports no token counts.',
          fix: 'Expect unknown costs.',
        },
  ];
}

async function run({ client, model }: ModelConnection, subject: string, probe: Probe): Promise<Finding> {
  const { check, fields, fix } = probe;
  try {
    const result = await client.chat({ ...requestFor(model, probe.prompt), ...fields }, { timeoutMs: TIMEOUT_MS });
    if (result.finishReason === 'length') {
      return { subject, check, status: 'info', message: `Unknown: the reply ran past ${MAX_TOKENS} tokens.` };
    }
    const fault = probe.fault(result);
    if (!fault) return { subject, check, status: 'ok', message: probe.works };
    const withheld = result.adjustments.find(({ path, action }) => path in fields && action !== 'added');
    return {
      subject,
      check,
      status: 'warning',
      message: withheld ? `Not sent as asked: ${withheld.reason}.` : fault,
      fix,
    };
  } catch (error) {
    // The client fails a whole reply that lacks the call which it could not force.
    if (error instanceof ProviderError && error.kind === 'invalid_response' && fields.tool_choice && error.partial)
      return { subject, check, status: 'warning', message: 'The server cannot force a call, and none was made.', fix };
    if (!(error instanceof ProviderError) || error.kind !== 'bad_request') return failed(subject, check, error);
    return { subject, check, status: 'warning', message: `Refused: ${error.message}`, fix };
  }
}

/** Makes six small calls, one after another, and reports what the endpoint really does. */
export async function probe(connection: ModelConnection): Promise<Finding[]> {
  const subject = `${connection.profile.name}:${connection.model}`;
  try {
    const findings = await probeStream(connection, subject);
    for (const one of PROBES) findings.push(await run(connection, subject, one));
    return findings;
  } catch (error) {
    return [failed(subject, 'streaming', error)];
  }
}
