import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { root } from '../../scripts/workspace.mjs';

function start(example, ...args) {
  const child = spawn(process.execPath, [join(root, 'examples', example), ...args]);
  onTestFinished(() => void child.kill());
  const run = { child, output: '' };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (run.output += data));
  run.ended = once(child, 'close').then(([code]) => expect(code, run.output).toBe(0));
  return run;
}

function project() {
  const dir = mkdtempSync(join(tmpdir(), 'hermes-example-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  return { dir, read: (name) => readFileSync(join(dir, name), 'utf8') };
}

test('the coding agent stops at Ctrl-C, and another process resumes it with an approval', async () => {
  const { dir, read } = project();
  const first = start('coding-agent.mjs', '--dir', dir);
  await vi.waitUntil(() => first.output.includes('Allow write_file') || first.child.exitCode !== null, 60_000);
  first.child.kill('SIGINT');
  await first.ended;
  expect([first.output, read('sum.js')]).toEqual([
    expect.stringContaining('To resume'),
    expect.stringContaining('a - b'),
  ]);

  const second = start('coding-agent.mjs', '--dir', dir);
  second.child.stdin.end('y\n');
  await second.ended;
  expect(read('sum.js')).toContain('a + b');
  expect(second.output).toMatch(/old results are hidden.*It adds now.*Done\./s);
  const spans = read('.agent-traces.jsonl').match(/(?<="name":")(chat|execute_tool) \w+/g);
  expect(spans.join()).toBe(
    'chat small,execute_tool list_files,chat small,execute_tool read_file,chat large,execute_tool read_file,' +
      'chat small,execute_tool write_file,chat small',
  );
});

test('the coding agent writes nothing that was refused', async () => {
  const { dir, read } = project();
  const run = start('coding-agent.mjs', '--dir', dir);
  run.child.stdin.end('Not now\n');
  await run.ended;
  expect([run.output, read('sum.js')]).toEqual([
    expect.stringContaining('as it was'),
    expect.stringContaining('a - b'),
  ]);
});

test('the research assistant cites only a real source', async () => {
  const run = start('research-assistant.mjs');
  await run.ended;
  expect(run.output).toMatch(/- They work at -25 °C\. \[1\].*\[1\] Heat pumps in winter https:\/\/example.org/s);
});
