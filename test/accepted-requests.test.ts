// Requests that the real services accepted are turned back into OpenAI histories, rebuilt, and compared.
import { createClient } from '@hermes/provider-client';
import { describe, expect, test } from 'vitest';
import { answer, call, calling, text, user } from './support/messages.js';
import { hasSharedData, readSharedLines } from './support/shared-data.js';

class Inexpressible extends Error {}

/** Marks a request that uses what an OpenAI history cannot say, such as a vendor's own tools. */
function skip(): never {
  throw new Inexpressible();
}

const keeping = (names) => (value) =>
  JSON.parse(JSON.stringify(value, (key, item) => (names.test(key) ? undefined : item)));
const imageAt = (url) => ({ type: 'image_url', image_url: { url } });
const fileOf = (data, filename) => ({ type: 'file', file: { file_data: data, filename } });
const asList = (content, wrap) => (typeof content === 'string' ? [wrap(content)] : content);

/** One turn's parts as messages: its results, then its content and calls. */
function fromTurn(isUser, parts) {
  const content = parts.filter((part) => part.type && part.type !== 'function');
  const calls = parts.filter((part) => part.type === 'function');
  if (!isUser) return [{ ...calling(...calls), content }];
  return [...parts.filter((part) => part.role), ...(content.length ? [user(content)] : [])];
}

function fromBlock(block) {
  const { source } = block;
  const url =
    source && (source.url ?? (source.type === 'base64' ? `data:${source.media_type};base64,${source.data}` : skip()));
  if (block.type === 'text') return text(block.text);
  if (block.type === 'tool_use') return call(block.id, block.name, JSON.stringify(block.input));
  if (block.type === 'tool_result') return answer(block.tool_use_id, asList(block.content, text).map(fromBlock));
  return block.type === 'image' ? imageAt(url) : block.type === 'document' ? fileOf(url) : skip();
}

function fromItemPart(part) {
  if (part.text !== undefined) return text(part.text);
  return part.image_url ? imageAt(part.image_url) : fileOf(part.file_data ?? part.file_url ?? skip(), part.filename);
}

function fromGeminiPart(part) {
  const { functionCall, functionResponse: result } = part;
  if (functionCall) return call(functionCall.name, functionCall.name, JSON.stringify(functionCall.args));
  if (result) return result.parts ? skip() : answer(result.name, JSON.stringify(result.response));
  return part.text && !part.thought ? text(part.text) : skip();
}

const PROTOCOLS = {
  chat_completions: {
    atLeast: 140,
    history: (body) => body.messages,
    // Reasoning goes back by each host's own rule, and GPT-5 gets the developer role.
    essence: ({ messages }) =>
      keeping(/^(reasoning|reasoning_content|prefix|index)$/)(messages).map(({ tool_calls, role, ...rest }) => ({
        ...rest,
        role: role.replace('developer', 'system'),
        content: rest.content?.length ? rest.content : null,
        calls: tool_calls ?? [],
      })),
  },
  anthropic_messages: {
    atLeast: 30,
    history: (body) =>
      body.messages.flatMap(({ role, content }) =>
        role === 'system' ? skip() : fromTurn(role === 'user', asList(content, text).map(fromBlock)),
      ),
    essence: ({ messages }) =>
      keeping(/^(is_error|cache_control|caller)$/)(messages).flatMap(({ role, content }) =>
        asList(content, text).map((block) => ({ role, ...block, content: asList(block.content, text) })),
      ),
  },
  codex_responses: {
    atLeast: 40,
    history: (body) =>
      body.input.reduce((history, item) => {
        const parts = (content) => asList(content, text).map(fromItemPart);
        if (item.type === 'function_call') {
          if (!history.at(-1)?.tool_calls) history.push(calling());
          history.at(-1).tool_calls.push(call(item.call_id, item.name, item.arguments));
        } else if (item.type === 'function_call_output') history.push(answer(item.call_id, parts(item.output)));
        else
          history.push(
            /user|assistant/.test(item.role) && item.content
              ? { role: item.role, content: parts(item.content) }
              : skip(),
          );
        return history;
      }, []),
    essence: ({ input }) =>
      keeping(/^(id|status|annotations|logprobs|phase|namespace|detail|prompt_cache_breakpoint)$/)(input).flatMap(
        (item) => {
          const wrap = (said) => ({ type: item.role === 'assistant' ? 'output_text' : 'input_text', text: said });
          return item.role
            ? asList(item.content, wrap).map((part) => ({ role: item.role, ...part }))
            : { ...item, output: asList(item.output, wrap) };
        },
      ),
  },
  gemini: {
    atLeast: 30,
    history: (body) => body.contents.flatMap(({ role, parts }) => fromTurn(role === 'user', parts.map(fromGeminiPart))),
    essence: ({ contents }) =>
      keeping(/^(id|thoughtSignature)$/)(contents).flatMap(({ role, parts }) =>
        parts.map((part) => ({ role, ...part })),
      ),
  },
};

describe.skipIf(!hasSharedData)('accepted requests', () => {
  test.each(Object.keys(PROTOCOLS))('%s rebuilds their conversations', async (apiMode) => {
    const { history, essence, atLeast } = PROTOCOLS[apiMode];
    const provider = {
      name: 'recorded',
      reasoningEcho: 'never',
      apiMode,
      baseUrl: 'http://127.0.0.1:9',
      supportsVision: true,
    };
    const client = createClient({ provider, promptCache: false });
    let compared = 0;
    for (const { id, request, status, model } of readSharedLines(`recordings/${apiMode}.jsonl`)) {
      if (!request || status !== 200 || request.previous_response_id || request.conversation) continue;
      try {
        const { body } = await client.buildRequest({ model, messages: history(request) });
        expect.soft(essence(body), id).toEqual(essence(request));
        compared++;
      } catch (error) {
        if (!(error instanceof Inexpressible)) throw error;
      }
    }
    expect(compared).toBeGreaterThanOrEqual(atLeast);
  });
});
