// What `npm start` runs after the build: with arguments the command, and with none a demonstration that needs no key.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { styleText } from 'node:util';

const built = (folder, entry = 'index') => import(`../packages/${folder}/dist/${entry}.js`);

const MODELS = ['kimi:kimi-k2.6', 'openrouter:anthropic/claude-sonnet-4.5', 'xiaomi:mimo-v2.5'];
const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

const REQUEST = {
  messages: [
    { role: 'user', content: 'Why did the build fail?' },
    {
      role: 'assistant',
      content: null,
      tool_calls: [{ id: 'call_1', type: 'function', function: { name: 'screenshot', arguments: '{}' } }],
    },
    {
      role: 'tool',
      tool_call_id: 'call_1',
      content: [
        { type: 'text', text: 'The build log.' },
        { type: 'image_url', image_url: { url: `data:image/png;base64,${PIXEL}` } },
      ],
    },
  ],
  tools: [{ type: 'function', function: { name: 'screenshot', parameters: { type: 'object', properties: {} } } }],
  temperature: 0.2,
  reasoning: { effort: 'high' },
};

const REPLY = {
  reasoning: 'The log ends at the type check.',
  text: 'The build failed because src/app.ts imports a file that was renamed. Fix the path and run it again.',
  intervalMs: 30,
};

const heading = (text) => console.log(`\n${styleText('bold', text)}`);
const row = (label, text) => console.log(`  ${styleText('dim', label.padEnd(7))} ${text}`);

/** A message's role, and whatever it holds beside plain text. */
function outline({ role, content, tool_calls: calls, reasoning_content: reasoning }) {
  const parts = Array.isArray(content) ? content.map(({ type }) => type.replace('_url', '')) : [];
  const holds = [...parts, ...(calls ? ['call'] : []), ...(reasoning === undefined ? [] : ['reasoning'])];
  return holds.length > 0 ? `${role}[${holds.join(', ')}]` : role;
}

function showBody({ messages, tools: _tools, model: _model, ...fields }) {
  row('turns', messages.map(outline).join(' → '));
  row('fields', JSON.stringify(fields));
}

async function streamScriptedReply(createClient) {
  const server = await (await built('testkit')).startServer([REPLY]);
  heading(`A scripted reply, streamed over HTTP from ${server.origin} (no model is involved)`);
  const stream = createClient({ provider: 'kimi', baseUrl: server.url, apiKey: 'demo-key', env: {} }).stream({
    ...REQUEST,
    model: 'kimi-k2.6',
  });
  let last;
  for await (const { type, text } of stream) {
    if (type !== 'text' && type !== 'reasoning') continue;
    if (type !== last)
      process.stdout.write(`${last ? '\n' : ''}  ${styleText('dim', type === 'text' ? 'says    ' : 'thinks  ')}`);
    process.stdout.write(text);
    last = type;
  }
  console.log();
  await server.close();
}

async function demonstrate() {
  const { createClient } = await built('all');
  const { printAdjustments, stdout } = await built('cli', 'report');
  const client = createClient({ env: {} });

  console.log('One conversation, as three providers would each receive it. Nothing leaves this machine.');
  heading('You write');
  showBody(REQUEST);
  for (const model of MODELS) {
    const { method, url, body, adjustments } = await client.buildRequest({ ...REQUEST, model });
    heading(`${model} receives`);
    row(method, url);
    showBody(body);
    printAdjustments(stdout, adjustments);
  }
  await streamScriptedReply(createClient);

  heading('Next');
  console.log(`  npm start -- request -m kimi:kimi-k2.6 "Hello"   a whole request, with no key
  npm start -- pick                                choose a provider and a model
  npm start -- --help                              every command`);
}

const args = process.argv.slice(2);
if (args.length > 0) {
  process.chdir(process.env.INIT_CWD ?? '.');
  await (await built('cli')).main(args);
} else {
  const home = mkdtempSync(join(tmpdir(), 'hermes-demo-'));
  Object.assign(process.env, { HERMES_HOME: home, HERMES_PLUGINS: 'off' });
  process.on('exit', () => rmSync(home, { recursive: true, force: true }));
  process.on('SIGINT', () => process.exit(130));
  process.stdout.on('error', () => process.exit());
  await demonstrate();
}
