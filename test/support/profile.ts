import { type ClientOptions, createClient } from '@hermes/provider-client';
import { type ChatMessage, type ChatRequest, createRegistry, type ProviderProfile } from '@hermes/provider-core';

export const HI: ChatMessage[] = [{ role: 'user', content: 'Hi' }];

/** A history that ends with a tool result. */
export const TOOL_LOOP: ChatMessage[] = [
  ...HI,
  {
    role: 'assistant',
    content: null,
    tool_calls: [{ id: 'call_1', type: 'function', function: { name: 'ls', arguments: '{}' } }],
  },
  { role: 'tool', tool_call_id: 'call_1', content: 'a.txt' },
];

/** A history whose assistant turn holds visible reasoning. */
export const REASONED: ChatMessage[] = [...HI, { role: 'assistant', content: '4', reasoning_content: '2+2' }, ...HI];

const connect = (provider: ProviderProfile, options: ClientOptions) =>
  createClient({ provider, registry: createRegistry(), env: {}, maxRetries: 0, ...options });

/** What a profile would send, with its key unmasked. */
export function dryRun(
  provider: ProviderProfile,
  model: string,
  request: Partial<ChatRequest> = {},
  options: ClientOptions = {},
) {
  return connect(provider, options).buildRequest({ model, messages: HI, ...request }, { revealSecrets: true });
}

/** The body fields, beside the model, the messages and the cap, that one reasoning setting gives. */
export async function reasoningFields(
  provider: ProviderProfile,
  model: string,
  setting: string,
  options: ClientOptions = {},
) {
  const named = { unset: undefined, off: { enabled: false }, on: { enabled: true } };
  const reasoning = setting in named ? named[setting] : { effort: setting };
  const { body } = await dryRun(provider, model, { reasoning }, options);
  const { model: _model, messages, max_tokens, max_completion_tokens, ...fields } = body;
  return fields;
}

/** A client whose HTTP goes to `answer`, which returns a JSON body or a `Response`, and the requests that it got. */
export function mockedClient(
  provider: ProviderProfile,
  answer: (request: Request) => unknown,
  options: ClientOptions = {},
) {
  const requests: Request[] = [];
  const fetch = async (input, init) => {
    const request = new Request(input, init);
    requests.push(request.clone());
    const reply = await answer(request);
    return reply instanceof Response ? reply : Response.json(reply);
  };
  return { client: connect(provider, { apiKey: 'test-key', fetch, ...options }), requests };
}

/** A whole Chat Completions reply. */
export const CHAT_REPLY = { choices: [{ message: { role: 'assistant', content: 'Hello' }, finish_reason: 'stop' }] };

/** The ids that a profile lists when its server answers `reply`, and the request that asked. */
export async function listed(provider: ProviderProfile, reply: unknown, options: ClientOptions = {}) {
  const { client, requests } = mockedClient(provider, () => reply, options);
  const { models, error } = await client.listModels();
  if (error) throw error;
  return { ids: models.map(({ id }) => id), request: requests[0] };
}
