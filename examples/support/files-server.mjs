// An MCP server over stdio that lists, reads and writes the files of one folder: node files-server.mjs FOLDER
import { lstatSync, readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { McpServer } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';

const root = realpathSync(process.argv[2]);

/** The real path of a file, which must lie inside the folder and not be hidden, as `.env` and the history are. */
function inside(path) {
  const given = resolve(root, path);
  const exists = lstatSync(given, { throwIfNoEntry: false });
  const real = exists ? realpathSync(given) : join(realpathSync(dirname(given)), basename(given));
  if (!(real + sep).startsWith(root + sep) || real.slice(root.length).includes(`${sep}.`))
    throw new Error(`${path} is hidden, or outside the folder.`);
  return real;
}

const server = new McpServer({ name: 'files', version: '1.0.0' });
const text = (value) => ({ type: 'text', text: value });

function tool(name, description, fields, readOnlyHint, run) {
  const inputSchema = z.object({ path: z.string(), ...fields });
  server.registerTool(name, { description, inputSchema, annotations: { readOnlyHint } }, (args) => ({
    content: [run(inside(args.path), args)],
  }));
}

tool('list_files', 'Lists a folder', {}, true, (path) =>
  text(
    readdirSync(path)
      .filter((name) => !name.startsWith('.'))
      .join('\n'),
  ),
);
tool('read_file', 'Reads a text file or a PNG image', {}, true, (path) =>
  path.endsWith('.png')
    ? { type: 'image', mimeType: 'image/png', data: readFileSync(path, 'base64') }
    : text(readFileSync(path, 'utf8')),
);
tool('write_file', 'Replaces a file', { content: z.string() }, false, (path, { content }) => {
  writeFileSync(path, content);
  return text('Written.');
});

await server.connect(new StdioServerTransport());
