const PROVIDERS = {
  openai: 'deepseek',
  anthropic: 'anthropic',
  responses: 'openai',
  gemini: 'gemini',
  bedrock: 'bedrock',
};

export async function create({ workload, dialect, model, baseUrl, apiKey }) {
  const name = PROVIDERS[dialect];
  const [{ createClient }, profile] = await Promise.all(
    workload.byName
      ? [import('@hermes/providers-all')]
      : [import('@hermes/provider-client'), import(`@hermes/provider-${name}`)],
  );
  const apiMode = dialect === 'responses' ? 'codex_responses' : undefined;
  const client = createClient({ provider: profile?.default ?? name, apiKey, baseUrl, apiMode });
  return {
    prepare: (request) => request,
    chat: (input) => client.chat({ model, ...input }),
    async stream(input, onText) {
      const stream = client.stream({ model, ...input });
      for await (const event of stream) if (event.type === 'text') onText(event.text);
      return stream.result();
    },
  };
}
