// One timed round of bench/embed.mjs, after a small call that loads the client's code. Arguments: name and base URL.
const [name, baseURL] = process.argv.slice(2);
const [model, apiKey] = ['text-embedding-3-small', 'dummy'];

const CLIENTS = {
  async hermes() {
    const { createClient } = await import('@hermes/providers-all');
    const client = createClient({ provider: 'openai', baseUrl: baseURL, apiKey });
    return async (input) => (await client.embed({ model, input })).embeddings;
  },
  async 'ai-sdk'() {
    const [{ embedMany }, { createOpenAI }] = await Promise.all([import('ai'), import('@ai-sdk/openai')]);
    const embedder = createOpenAI({ baseURL, apiKey }).embeddingModel(model);
    return async (values) => (await embedMany({ model: embedder, values })).embeddings;
  },
  // The SDK makes no batches, so this does what its users do: the largest batches, all at once.
  async official() {
    const client = new (await import('openai')).default({ baseURL, apiKey });
    return async (texts) => {
      const batches = Array.from({ length: Math.ceil(texts.length / 2048) }, (_, i) =>
        texts.slice(i * 2048, (i + 1) * 2048),
      );
      const replies = await Promise.all(batches.map((input) => client.embeddings.create({ model, input })));
      return replies.flatMap(({ data }) => data.map(({ embedding }) => embedding));
    };
  },
};

const embed = await CLIENTS[name]();
const texts = Array.from(
  { length: 20_000 },
  (_, i) => `Text number ${i}, about as long as a title or a short sentence.`,
);
await embed(texts.slice(0, 2));
// V8 goes on compiling the HTTP parser in the background after a first call, which is no cost of embedding.
await new Promise((resolve) => setTimeout(resolve, 600));
const [startedAt, before] = [performance.now(), process.cpuUsage()];
const vectors = await embed(texts);
const [wall, { user, system }] = [performance.now() - startedAt, process.cpuUsage(before)];
if (vectors.length !== texts.length || !vectors.every((vector) => vector[0] === 1 / 32))
  throw new Error('Wrong vectors');
console.log(JSON.stringify({ wall, cpu: (user + system) / 1000, rss: process.resourceUsage().maxRSS / 1024 }));
process.exit();
