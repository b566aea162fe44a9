import { mcpTools } from '@hermes/provider-client';
import { expect, test, vi } from 'vitest';
import { calls, hi, setUp } from './support.js';

const listed = (name, more) => ({ name, inputSchema: { type: 'object' }, ...more });

async function contentOf(reply, info) {
  const mcp = { listTools: async () => ({ tools: [listed('get', info)] }), callTool: async () => reply };
  const { client } = await setUp([calls('get'), 'Done']);
  return (await client.run({ ...hi, tools: await mcpTools(mcp) })).messages[1].content;
}

test('reads every page, and calls a prefixed tool by its own name', async () => {
  const listTools = async (params) =>
    params?.cursor
      ? { tools: [listed('write')] }
      : { tools: [listed('read', { annotations: { readOnlyHint: true } })], nextCursor: '2' };
  const callTool = vi.fn(async () => ({ content: [] }));
  const tools = await mcpTools(
    { listTools, callTool },
    { prefix: 'fs_', needsApproval: (tool) => !tool.annotations?.readOnlyHint },
  );
  const { client } = await setUp([calls('fs_read', 'fs_write')]);
  expect((await client.run({ ...hi, tools })).pending).toMatchObject([{ name: 'fs_write' }]);
  expect(callTool.mock.calls.map(([params]) => params)).toEqual([{ name: 'read', arguments: {} }]);
  await expect(mcpTools({ listTools, callTool }, { requireApproval: true })).rejects.toThrow('requireApproval');
});

test('a client that has not connected is refused', async () => {
  await expect(mcpTools({ transport: undefined, listTools: async () => ({ tools: [] }) })).rejects.toThrow('connected');
});

test('an image stays one however its type is spelt', async () => {
  const content = await contentOf({ content: [{ type: 'image', mimeType: 'image/JPG', data: 'AA==' }] });
  expect(content).toEqual([{ type: 'image_url', image_url: { url: 'data:image/jpeg;base64,AA==' } }]);
});

test.each([
  [{ content: [], structuredContent: { n: 1 } }, '{"n":1}'],
  [{ content: [{ type: 'resource', resource: { uri: 'file:///a', text: 'A' } }] }, '[file:///a]\nA'],
  [{ content: [{ type: 'resource', resource: { uri: 'a', mimeType: 'text/csv', blob: 'w6Q=' } }] }, 'ä'],
  [{ content: [{ type: 'resource_link', uri: 'file:///a' }] }, '{"type":"resource_link","uri":"file:///a"}'],
  [
    { content: [{ type: 'audio', mimeType: 'audio/wav', data: 'AA==' }] },
    '[The tool returned audio/wav, which cannot be shown.]',
  ],
])('the result %j reaches the model', async (reply, content) => {
  expect(await contentOf(reply)).toBe(content);
});

test('a schema that JavaScript cannot check is left to the server', async () => {
  const inputSchema = { type: 'object', properties: { name: { pattern: '(?P<name>a)' } } };
  expect(await contentOf({ content: [{ type: 'text', text: 'Ran' }] }, { inputSchema })).toBe('Ran');
});
