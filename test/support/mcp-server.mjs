// A real MCP server over stdio. The SDK is a dependency of the examples, so it is resolved from there.
import { createRequire } from 'node:module';
import { z } from 'zod';

const require = createRequire(new URL('../../examples/', import.meta.url));
const { McpServer } = require('@modelcontextprotocol/server');
const { StdioServerTransport } = require('@modelcontextprotocol/server/stdio');

const server = new McpServer({ name: 'test', version: '1.0.0' });
const text = (value) => ({ type: 'text', text: String(value) });
let cancelled = 0;

server.registerTool(
  'add',
  { description: 'Adds', inputSchema: z.object({ a: z.number(), b: z.number() }) },
  ({ a, b }) => ({
    content: [text(a + b)],
  }),
);
server.registerTool('screenshot', {}, () => ({
  content: [text('The page'), { type: 'image', mimeType: 'image/png', data: 'iVBORw0KGgo=' }],
}));
server.registerTool('fail', {}, () => ({ content: [text('No such page')], isError: true }));
server.registerTool(
  'hang',
  {},
  ({ mcpReq }) => new Promise(() => mcpReq.signal.addEventListener('abort', () => cancelled++)),
);
server.registerTool('cancelled', {}, () => ({ content: [text(cancelled)] }));

await server.connect(new StdioServerTransport());
