// A research assistant: the vendor's web search, a typed report, and the sources behind it.
//
//   node examples/research-assistant.mjs --model openai:gpt-5.5 'How do heat pumps do in cold climates?'
import { parseArgs } from 'node:util';
import { createClient } from '@hermes/providers-all';
import { z } from 'zod';
import { researchDemo } from './support/demo.mjs';

const { values: flags, positionals } = parseArgs({ options: { model: { type: 'string' } }, allowPositionals: true });
const demo = flags.model ? undefined : await researchDemo();
const model = flags.model ?? demo.model;
const question = positionals.join(' ') || demo?.question;
if (!question) throw new Error('Give a question.');

const client = createClient({ providers: demo?.providers });
const messages = [{ role: 'user', content: `Search the web, and answer with citations: ${question}` }];

// Vendors cite in prose and not in JSON, so the research and the report are two calls.
const research = client.run({ model, messages, tools: [{ type: 'web_search' }], stream: true });
for await (const event of research) {
  if (event.type === 'vendor_tool') console.log(`[${event.name} ${JSON.stringify(event.input ?? {})}]`);
  if (event.type === 'text') process.stdout.write(event.text);
}
const { text: notes, sources } = await research.result();
if (!sources.length) throw new Error('The model gave no sources.');

// The schema allows only the numbers of real sources, and `repairs` sends any other back to the model.
const list = sources.map(({ title, url }, i) => `[${i + 1}] ${title ?? ''} ${url ?? ''}`).join('\n');
const finding = z.object({ claim: z.string(), source: z.int().min(1).max(sources.length) });
const { object: report } = await client.object({
  model,
  messages: [{ role: 'user', content: `List the findings of these notes.\n\n${notes}\n\nSources:\n${list}` }],
  schema: z.object({ findings: z.array(finding) }),
  repairs: 1,
});

console.log('\n\nFindings');
for (const { claim, source } of report.findings) console.log(`- ${claim} [${source}]`);
console.log(`\nSources\n${list}`);
await demo?.close();
