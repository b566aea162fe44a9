const PROVIDERS = {
  openai: 'deepseek',
  anthropic: 'anthropic',
  responses: 'openai',
  gemini: 'gemini',
  bedrock: 'bedrock',
};

/** A message with a signature, as the library would have saved it. Chat Completions has no signatures. */
function saved({ signature, ...message }, issuer, dialect) {
  if (!signature || dialect !== 'anthropic') return message;
  const steps = [
    { type: 'native', data: { type: 'thinking', thinking: message.reasoning_content, signature } },
    { type: 'text', length: message.content.length },
    ...(message.tool_calls ?? []).map(() => ({ type: 'tool_call' })),
  ];
  return JSON.parse(JSON.stringify({ ...message, _hermes: { ...issuer, apiMode: 'anthropic_messages', steps } }));
}

export async function create({ workload, dialect, model, baseUrl, apiKey }) {
  // DeepSeek has only JSON mode, where the peers would send the schema as a response format.
  const name = model.startsWith('kimi') ? 'kimi' : workload.object ? 'fireworks' : PROVIDERS[dialect];
  const [{ createClient }, profile] = await Promise.all(
    workload.byName
      ? [import('@hermes/providers-all')]
      : [import('@hermes/provider-client'), import(`@hermes/provider-${name}`)],
  );
  const apiMode = dialect === 'responses' ? 'codex_responses' : undefined;
  const transport = workload.fetch ? { fetch } : {};
  const client = createClient({ provider: profile?.default ?? name, apiKey, baseUrl, apiMode, ...transport });
  const issuer = { v: 1, provider: profile?.default.name, model };
  const schema =
    workload.object &&
    (await import('../lib/data.mjs')).largeSchema((await import('zod')).z, workload.reply.objectFields);
  return {
    prepare: (request) =>
      workload.request?.signed
        ? { ...request, messages: request.messages.map((one) => saved(one, issuer, dialect)) }
        : request,
    object: async (input) => (await client.object({ model, ...input, schema })).object,
    chat: (input) => client.chat({ model, ...input }),
    async stream(input, onText) {
      const stream = client.stream({ model, ...input });
      for await (const event of stream) if (event.type === 'text') onText(event.text);
      return stream.result();
    },
  };
}
