import { createRequire } from 'node:module';
import { join } from 'node:path';
import { mcpTools } from '@hermes/provider-client';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { calls, hi, setUp } from '../../packages/client/test/support.js';
import { root } from '../../scripts/workspace.mjs';

const require = createRequire(join(root, 'examples/'));
const { Client } = require('@modelcontextprotocol/client');
const { StdioClientTransport } = require('@modelcontextprotocol/client/stdio');

const mcp = new Client({ name: 'test', version: '1.0.0' });
const args = [join(root, 'test/support/mcp-server.mjs')];
beforeAll(() => mcp.connect(new StdioClientTransport({ command: process.execPath, args })));
afterAll(() => mcp.close());

test("a real server's text, images and failures reach the model", async () => {
  const toolCalls = [{ name: 'add', arguments: { a: 2, b: 3 } }, ...calls('screenshot', 'fail').toolCalls];
  const { client, bodies } = await setUp([{ toolCalls }, 'Done'], { apiMode: 'anthropic_messages' });
  await client.run({ ...hi, tools: await mcpTools(mcp) });
  expect(bodies()[0].tools[0]).toMatchObject({
    name: 'add',
    description: 'Adds',
    input_schema: { required: ['a', 'b'] },
  });
  expect(bodies()[1].messages[2].content).toMatchObject([
    { content: '5' },
    { content: [{ text: 'The page' }, { type: 'image', source: { media_type: 'image/png', data: 'iVBORw0KGgo=' } }] },
    { content: 'Error: No such page', is_error: true },
  ]);
});

test('a timeout cancels the call on the server', async () => {
  const { client } = await setUp([calls('hang'), calls('cancelled'), 'Done']);
  const tools = (await mcpTools(mcp)).map((tool) =>
    tool.function.name === 'hang' ? { ...tool, timeoutMs: 500 } : tool,
  );
  const { toolResults } = await client.run({ ...hi, tools });
  expect(toolResults).toMatchObject([{ error: expect.stringContaining('timed out') }, { result: '1' }]);
});
