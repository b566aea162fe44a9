// What the examples do with no --model: they talk to the scripted server, so they need no key.
import { existsSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServer } from '@hermes/provider-testkit';

const call = (name, args) => ({ toolCalls: [{ name, arguments: args }] });

export async function codingDemo(dir = mkdtempSync(join(tmpdir(), 'coding-agent-'))) {
  const file = join(dir, 'sum.js');
  if (!existsSync(file)) writeFileSync(file, 'export const sum = (a, b) => a - b;\n', { flag: 'wx' });
  const script = [
    call('list_files', { path: '.' }),
    call('read_file', { path: 'sun.js' }),
    call('read_file', { path: 'sum.js' }),
    call('write_file', { path: 'sum.js', content: 'export const sum = (a, b) => a + b;\n' }),
  ];
  // The reply depends on the history, so that a resumed run goes on where the last one stopped.
  const server = await startServer([
    ({ body: { messages } }) =>
      script[messages.filter(({ role }) => role === 'assistant').length] ??
      (messages.at(-1).content === 'Written.' ? 'sum() subtracted. It adds now.' : 'I left sum.js as it was.'),
  ]);
  return {
    dir,
    task: 'sum() gives wrong results. Fix it.',
    model: 'custom:small',
    'strong-model': 'custom:large',
    budget: 330,
    providers: { custom: { baseUrl: server.url } },
    close: () => server.close(),
  };
}

export async function researchDemo() {
  const text = 'Heat pumps still work at -25 °C, with less efficiency.';
  const page = { url: 'https://example.org/heat-pumps', title: 'Heat pumps in winter' };
  const annotations = [{ type: 'url_citation', ...page, start_index: 0, end_index: text.length }];
  const output = [
    { type: 'web_search_call', id: 'ws_1', status: 'completed', action: { type: 'search', query: 'heat pump cold' } },
    { type: 'message', id: 'msg_1', role: 'assistant', content: [{ type: 'output_text', text, annotations }] },
  ];
  const report = (source) => JSON.stringify({ findings: [{ claim: 'They work at -25 °C.', source }] });
  const server = await startServer([{ body: { id: 'resp_1', status: 'completed', output } }, report(7), report(1)]);
  return {
    question: 'How do heat pumps do in cold climates?',
    model: 'openai:gpt-5.5',
    providers: { openai: { baseUrl: server.url, apiKey: 'demo' } },
    close: () => server.close(),
  };
}
