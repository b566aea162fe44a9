// A coding agent: MCP tools, approval, compaction, a model switch, cost, Ctrl-C and resume, and traces.
//
//   node examples/coding-agent.mjs --model anthropic:claude-sonnet-5 --dir my-project 'Fix the typo in the README'
//   node examples/coding-agent.mjs --model anthropic:claude-sonnet-5 --dir my-project     # resumes
import { appendFileSync, existsSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { createCatalog } from '@hermes/provider-catalog';
import { otel } from '@hermes/provider-otel';
import { createClient, getProviderProfile, mcpTools } from '@hermes/providers-all';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { codingDemo } from './support/demo.mjs';
import { fileTracer } from './support/tracing.mjs';

const text = { type: 'string' };
const options = { model: text, 'strong-model': text, dir: text, budget: text };
const { values: flags, positionals } = parseArgs({ options, allowPositionals: true });
const demo = flags.model ? undefined : await codingDemo(flags.dir);
const { model, 'strong-model': strongModel = model, dir = '.', budget = 100_000 } = { ...demo, ...flags };

// The history is the agent's only state. It grows by a line for each step, so a crash loses at most one.
// A line that a crash left unfinished is cut off.
const historyFile = join(dir, '.agent-history.jsonl');
if (existsSync(historyFile)) truncateSync(historyFile, readFileSync(historyFile).lastIndexOf('\n') + 1);
const lines = existsSync(historyFile) ? readFileSync(historyFile, 'utf8').split('\n').filter(Boolean) : [];
const history = lines.flatMap((line) => JSON.parse(line));
function save(messages) {
  history.push(...messages);
  appendFileSync(historyFile, `${JSON.stringify(messages)}\n`);
}
const task = positionals.join(' ') || (history.length ? '' : demo?.task);
if (!task && !history.length) throw new Error('Give a task, or a --dir with a history to resume.');
if (!history.length) save([{ role: 'system', content: 'You are a careful coding agent. Read before you write.' }]);
if (task) save([{ role: 'user', content: task }]);

const mcp = new Client({ name: 'coding-agent', version: '1.0.0' });
const server = fileURLToPath(new URL('support/files-server.mjs', import.meta.url));
await mcp.connect(new StdioClientTransport({ command: process.execPath, args: [server, dir] }));
const tools = await mcpTools(mcp, { needsApproval: (tool) => !tool.annotations?.readOnlyHint });

const tracerProvider = fileTracer(join(dir, '.agent-traces.jsonl'));
const client = createClient({ providers: demo?.providers, middleware: [otel({ tracerProvider })] });
const catalog = createCatalog();
const interrupt = new AbortController();
const { signal } = interrupt;
const input = createInterface({ input: process.stdin, signal })[Symbol.asyncIterator]();
process.once('SIGINT', () => interrupt.abort());

/** Moves to the strong model after a failed tool, and hides old results while the history is over the budget. */
async function prepareStep({ messages, steps }) {
  const struggles = steps.at(-1)?.toolResults.some(({ error }) => error);
  const step = { model: struggles ? strongModel : model, messages };
  const { inputTokens } = await client.countTokens({ ...step, tools }, { signal });
  if (inputTokens <= Number(budget)) return step;
  console.log(`[${inputTokens} tokens, so old results are hidden]`);
  const latest = messages.findLastIndex(({ role }) => role === 'assistant');
  const hide = (message, i) => (message.role === 'tool' && i < latest ? { ...message, content: '[hidden]' } : message);
  return { ...step, messages: messages.map(hide) };
}

const spent = { tokens: 0, dollars: 0 };
async function onStep({ messages, result }) {
  save(messages);
  const tokens = (result.usage.inputTokens ?? 0) + (result.usage.outputTokens ?? 0);
  if (!tokens) return;
  spent.tokens += tokens;
  const profile = await getProviderProfile(result.provider);
  spent.dollars += (profile && (await catalog.cost(profile, result))?.value) ?? Number.NaN;
}

/** The user's decision on each pending call, or nothing if the input ends first. */
async function ask(pending) {
  const approvals = {};
  for (const { id, name, arguments: args } of pending) {
    console.log(`Allow ${name} ${JSON.stringify(args)}? Type y, or a reason to refuse.`);
    const { value: answer, done } = await input.next();
    if (done) return undefined;
    approvals[id] = answer.trim().toLowerCase() === 'y' || answer;
  }
  return approvals;
}

let finished = history.at(-1).role === 'assistant' && !history.at(-1).tool_calls;
try {
  for (let approvals = {}; approvals && !finished; ) {
    const request = { model, messages: history, tools, approvals, prepareStep, onStep, maxSteps: 50 };
    const run = client.run({ ...request, stream: true }, { signal });
    for await (const event of run) {
      if (event.type === 'text') process.stdout.write(event.text);
      if (event.type === 'tool_result') console.log(`[${event.name}: ${event.error ?? 'done'}]`);
    }
    const { pending, finishReason } = await run.result();
    finished = finishReason !== 'tool_calls';
    approvals = pending.length ? await ask(pending) : undefined;
  }
} catch (error) {
  if (!signal.aborted) throw error;
} finally {
  const cost = Number.isNaN(spent.dollars) ? 'price unknown' : `$${spent.dollars.toFixed(4)}`;
  console.log(`\n${spent.tokens} tokens, ${cost}. ${finished ? 'Done.' : `To resume, run again with --dir ${dir}`}`);
  interrupt.abort();
  await Promise.all([mcp.close(), tracerProvider.shutdown(), demo?.close()]);
}
