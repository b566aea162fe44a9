import type { ContentPart, JsonObject, MessageContent } from '@hermes/provider-core';
import { contentText } from '@hermes/provider-core/hooks';
import { asObject, asObjects, asString, compact, isObject } from '@hermes/provider-core/json';
import { textFromBase64 } from '@hermes/provider-core/protocol';
import { LONGEST_TIMER_MS } from '../../call/wait.js';
import { ToolFailure } from './tool-failure.js';
import type { RunnableTool } from './types.js';

/** The image types that every vendor with vision takes. Another would fail each later request of the history. */
const IMAGE_TYPES = /^image\/(png|jpeg|gif|webp)$/;
const MOST_PAGES = 1000;

/** A tool as its server lists it. */
export interface McpToolInfo {
  name: string;
  title?: string | undefined;
  description?: string | undefined;
  inputSchema: object;
  /** The server's own claims about the tool. */
  annotations?:
    | { [hint in `${'readOnly' | 'destructive' | 'idempotent' | 'openWorld'}Hint`]?: boolean | undefined }
    | undefined;
}

/** What `mcpTools` uses of a connected `Client` of the official SDK, in version 1 or 2. */
export interface McpClient {
  listTools(params?: { cursor?: string }): Promise<{ tools: McpToolInfo[]; nextCursor?: string | undefined }>;
  callTool(params: { name: string; arguments?: JsonObject }, ...options: never[]): Promise<unknown>;
}

export interface McpOptions {
  /** Goes before each name, to keep the tools of two servers apart. */
  prefix?: string;
  /** Whether a tool's calls wait for approval. Default: none does. */
  needsApproval?: boolean | ((tool: McpToolInfo) => boolean);
  /** The limit on each call. Default: 60,000, as in the SDK. */
  timeoutMs?: number;
}

const textPart = (text: string): ContentPart => ({ type: 'text', text });

function mediaPart(mimeType: string, base64: string, uri = ''): ContentPart {
  const mediaType = mimeType
    .toLowerCase()
    .replace(/\s*;.*/, '')
    .replace('image/jpg', 'image/jpeg');
  const url = `data:${mediaType};base64,${base64}`;
  if (IMAGE_TYPES.test(mediaType)) return { type: 'image_url', image_url: { url } };
  if (mediaType === 'application/pdf')
    return { type: 'file', file: { file_data: url, filename: uri.split('/').at(-1) || 'document.pdf' } };
  if (/^text\/|[/+](json|xml)$/.test(mediaType)) return textPart(textFromBase64(base64));
  return textPart(`[The tool returned ${mediaType || 'binary data'}${uri && ` at ${uri}`}, which cannot be shown.]`);
}

function toPart(block: JsonObject): ContentPart {
  if (block.type === 'text') return textPart(asString(block.text));
  if (typeof block.data === 'string') return mediaPart(asString(block.mimeType), block.data);
  const { uri, text, blob, mimeType } = asObject(block.resource);
  if (typeof blob === 'string') return mediaPart(asString(mimeType), blob, asString(uri));
  return textPart(typeof text === 'string' ? `[${uri}]\n${text}` : JSON.stringify(block));
}

function toOutput(reply: JsonObject): MessageContent {
  const parts = asObjects(reply.content).map(toPart);
  // A server should repeat its structured result as text, but need not.
  const structured = reply.structuredContent ?? reply.toolResult;
  if (structured !== undefined && !parts.some((part) => part.type === 'text'))
    parts.unshift(textPart(JSON.stringify(structured)));
  const text = contentText(parts);
  const content = parts.every((part) => part.type === 'text') ? text : parts;
  if (reply.isError) throw new ToolFailure(text || 'The tool failed.', content);
  return content || 'Done.';
}

async function listAll(client: McpClient): Promise<McpToolInfo[]> {
  const tools = new Map<string, McpToolInfo>();
  let cursor: string | undefined;
  for (let pages = 0; pages < MOST_PAGES; pages++) {
    const page = await client.listTools(cursor ? { cursor } : undefined);
    for (const tool of page.tools) tools.set(tool.name, tool);
    cursor = page.nextCursor;
    if (!cursor) return [...tools.values()];
  }
  throw new Error(`The MCP server's list of tools has not ended after ${MOST_PAGES} pages.`);
}

/**
 * The tools of a connected MCP client, for `run`. Images in their results stay images.
 * @example
 * await client.run({ model, messages, tools: await mcpTools(mcp, { needsApproval: true }) });
 */
export async function mcpTools(client: McpClient, options: McpOptions = {}): Promise<RunnableTool<JsonObject>[]> {
  const { prefix = '', needsApproval, timeoutMs = 60_000, ...unknown } = options;
  const [stray] = Object.keys(unknown);
  if (stray) throw new TypeError(`mcpTools has no option ${stray}. It takes prefix, needsApproval and timeoutMs.`);
  // Before it has connected, version 2 of the SDK lists no tools and reports no error.
  if (typeof client?.listTools !== 'function' || ('transport' in client && !client.transport))
    throw new TypeError('mcpTools takes a connected MCP Client.');

  function call(name: string, args: JsonObject, signal?: AbortSignal): Promise<unknown> {
    // The SDK gives up on a call after a minute unless it is told otherwise. Here the tool's `timeoutMs` decides.
    const requestOptions = { signal, timeout: LONGEST_TIMER_MS };
    // Version 2 of the SDK takes the options second, where version 1 has a schema for the result.
    const rest = client.callTool.length === 2 ? [requestOptions] : [undefined, requestOptions];
    return client.callTool({ name, arguments: args }, ...(rest as never[]));
  }

  return (await listAll(client)).map((tool) => ({
    type: 'function',
    function: {
      name: prefix + tool.name,
      ...compact({ description: tool.description ?? tool.title }),
      parameters: isObject(tool.inputSchema) ? tool.inputSchema : { type: 'object' },
    },
    execute: Object.assign(
      async (args: JsonObject, context?: { signal: AbortSignal }) =>
        toOutput(asObject(await call(tool.name, args, context?.signal))),
      { checksArguments: true },
    ),
    timeoutMs,
    ...compact({ needsApproval: typeof needsApproval === 'function' ? needsApproval(tool) : needsApproval }),
  }));
}
