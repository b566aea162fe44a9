import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expectRecordedReply } from '../../../test/support/recorded-reply.js';
import { hasSharedData, readSharedLines } from '../../../test/support/shared-data.js';
import { answering, build, CLAUDE, cut, result, tool, user } from './harness.js';

const recordings = readSharedLines('recordings/bedrock_converse.jsonl');

async function check({ model, stream, status, headers, expect: wanted }, chunks) {
  const client = answering(chunks, { status, headers });
  const request = { model: model ?? CLAUDE, messages: [user('Hi')] };
  const reply = stream ? client.stream(request).result() : client.chat(request);
  if (wanted.error) {
    const { kind, message } = wanted.error;
    await expect(reply).rejects.toMatchObject({ kind, message: expect.stringContaining(message) });
    return;
  }
  expectRecordedReply(await reply, wanted);
  const { toolCalls, message } = await reply;

  const saved = JSON.parse(JSON.stringify(message));
  const messages = [user('Hi'), saved, ...toolCalls.map(({ id }) => result(id, 'ok')), user('Go on')];
  const next = JSON.stringify((await client.buildRequest({ ...request, messages })).body);
  for (const value of wanted.replay) expect(next).toContain(value);
}

/** A recorded block as the OpenAI part that a user would write, if there is one. */
function toPart({ text, document }) {
  if (text) return { type: 'text', text };
  const type = { txt: 'text/plain', pdf: 'application/pdf' }[document?.format];
  return (
    document?.source.bytes && { type: 'file', file: { file_data: `data:${type};base64,${document.source.bytes}` } }
  );
}

function toParts(blocks) {
  const cache = (next) => next?.cachePoint && { cache_control: { type: 'ephemeral' } };
  return blocks.flatMap((block, i) => (toPart(block) ? { ...toPart(block), ...cache(blocks[i + 1]) } : []));
}

function toMessages({ role, content }) {
  const uses = content.flatMap(({ toolUse }) => toolUse ?? []);
  const tool_calls = uses.map(({ toolUseId, name, input }) => ({
    id: toolUseId,
    type: 'function',
    function: { name, arguments: JSON.stringify(input) },
  }));
  const results = content.flatMap(({ toolResult: each }) =>
    each ? result(each.toolUseId, toParts(each.content)) : [],
  );
  const parts = toParts(content);
  return [
    ...results,
    ...(parts.length + uses.length ? [{ role, content: parts, ...(uses.length && { tool_calls }) }] : []),
  ];
}

function toRequest({ system = [], messages, inferenceConfig = {}, toolConfig, outputConfig, serviceTier }) {
  const format = outputConfig?.textFormat.structure.jsonSchema;
  return {
    messages: [{ role: 'system', content: system }, ...messages].flatMap(toMessages),
    max_tokens: inferenceConfig.maxTokens,
    temperature: inferenceConfig.temperature,
    stop: inferenceConfig.stopSequences,
    service_tier: serviceTier?.type,
    tools: toolConfig?.tools.map(({ toolSpec }) => {
      const { name, inputSchema, ...rest } = toolSpec;
      return tool(name, { ...rest, parameters: inputSchema.json });
    }),
    tool_choice: toolConfig?.toolChoice && (toolConfig.toolChoice.any ? 'required' : 'auto'),
    response_format: format && { type: 'json_schema', json_schema: { ...format, schema: JSON.parse(format.schema) } },
  };
}

/** Without what says nothing (empty fields, a result's default status) and with ids spelled as any model takes them. */
const normal = (body) =>
  JSON.parse(JSON.stringify(body), (key, value) => {
    if (key === 'schema') return JSON.parse(value);
    if (key === 'toolUseId') return /^[\w-]{25,}$|^t1$/.test(value) ? value : value.replace(/.+/, 'remapped');
    const empty = ['system', 'inferenceConfig'].includes(key) && Object.keys(value).length === 0;
    return empty || (key === 'status' && value === 'success') ? undefined : value;
  });

describe.skipIf(!hasSharedData)('recorded traffic', () => {
  test.each(recordings)('$id reads the same whole and cut anywhere, and is replayed', async (recording) => {
    const bytes = recording.bodyBase64 ? Buffer.from(recording.bodyBase64, 'base64') : Buffer.from(recording.body);
    await check(recording, [bytes]);
    const cuts = fc.array(fc.nat(), { minLength: 1, maxLength: 80, size: 'max' });
    await fc.assert(
      fc.asyncProperty(cuts, (points) => check(recording, cut(bytes, points))),
      { seed: 1, numRuns: 5 },
    );
  });

  // Bedrock's own tools have no OpenAI form.
  test.each(
    recordings.filter(({ status, request, notes }) => status === 200 && request && !notes?.includes('server-tools')),
  )(
    '$id is asked for as Bedrock accepted it',
    async ({ model, request: { additionalModelRequestFields: _, ...accepted } }) => {
      const { body } = await build({ model, ...toRequest(accepted) });
      // Claude gets its family's cap when the caller gives none.
      if (model.includes('claude')) delete body.inferenceConfig.maxTokens;
      expect(normal(body)).toEqual(normal(accepted));
    },
  );
});
