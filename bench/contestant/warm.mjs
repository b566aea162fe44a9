// Holds one client. Each message from the parent runs one round, and every reply is checked.
import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { CALL, largeObject, requestOf, tokens, toolArguments } from '../lib/data.mjs';

const settings = JSON.parse(process.argv[2]);
const {
  request = {},
  reply,
  calls = 1,
  concurrency = 1,
  chat,
  object,
  parsed,
  histories = 1,
  perCall,
} = settings.workload;
const expected = {
  text: settings.textFile ? readFileSync(settings.textFile, 'utf8') : tokens(reply.deltas ?? 0).join(''),
  toolCalls: reply.toolBytes ? [{ ...CALL, arguments: toolArguments(reply.toolBytes) }] : [],
};
// Parsing gives flat strings, as a history read from disk or the network has.
const saved = Array.from({ length: histories }, (_, variant) => JSON.stringify(requestOf(request, variant)));

async function start() {
  const { create } = await import(`../clients/${settings.name}.mjs`);
  const made = await create(settings);
  const client = object && !made?.object ? undefined : made;
  const load = (index = 0) => client.prepare(JSON.parse(saved[index % histories]));
  const kept = client && !parsed && load();
  // As in an agent loop, each call has a new list and one new message. The rest are the same objects, unless `parsed`.
  function nextInput(_, index) {
    const input = kept || load(index);
    const question = client.prepare({ messages: [{ role: 'user', content: `Question ${index}` }] });
    return { ...input, messages: [...input.messages, ...question.messages] };
  }
  return { client, nextInput };
}

async function round({ client, nextInput }) {
  if (!client) return { unsupported: true };
  const inputs = Array.from({ length: calls }, nextInput);
  const outputs = [];
  let open = 0;
  let firstToken;
  async function stream(input) {
    let text = '';
    const { toolCalls } = await client.stream(input, (delta) => {
      if (reply.holdAfter && delta && !text && ++open === calls) process.send('release');
      if (!text) firstToken ??= performance.now() - began;
      text += delta;
    });
    return { text, toolCalls };
  }
  const call = object ? client.object : chat ? client.chat : stream;
  async function lane() {
    while (inputs.length > 0) outputs.push(await call(inputs.pop()));
  }

  const cpuBefore = process.cpuUsage();
  const began = performance.now();
  await Promise.all(Array.from({ length: concurrency }, lane));
  const wall = performance.now() - began;
  const { user, system } = process.cpuUsage(cpuBefore);
  const rss = process.resourceUsage().maxRSS / 1024;

  if (object && !outputs.every((value) => isDeepStrictEqual(value, largeObject(reply.objectFields))))
    throw new Error('wrong object');
  for (const { text, toolCalls } of object ? [] : outputs) {
    if ((text ?? '') !== expected.text) throw new Error('wrong text');
    const made = toolCalls.map((call) => ({ id: call.id, name: call.name, arguments: call.arguments }));
    if (!isDeepStrictEqual(made, expected.toolCalls)) throw new Error('wrong tool calls');
  }
  const share = perCall ? calls : 1;
  return { cpu: (user + system) / 1000 / share, wall: wall / share, rss, firstToken };
}

let started;
process.on('message', async () => {
  started ??= start();
  process.send(await started.then(round).catch((error) => ({ error: String(error?.message ?? error).slice(0, 300) })));
});
process.on('disconnect', () => process.exit());
