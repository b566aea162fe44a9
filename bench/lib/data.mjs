// Deterministic data: the server renders it, and each contestant's replies are checked against it.
const WORDS = (
  'the of and to in is that for it with as function return value request stream error file result ' +
  'because should between implementation configuration test we can this not const await'
).split(' ');
const MARKS = [',', '.', '.\n\n', ':', ' **', '**', ' `', '`', ' "', '"', '\n-', ' (', ')'];
const WIDE = [' —', ' café', '’s', ' 日本語', ' 🙂'];

export const MODEL = 'bench-model';
export const CALL = { id: 'call_big', name: 'tool_0' };

export function seededRandom(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** `count` token-sized strings; `wide` is the share that is not ASCII. */
export function tokens(count, seed = 1, wide = 0.01) {
  const random = seededRandom(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  return Array.from({ length: count }, () => {
    const draw = random();
    if (draw < wide) return pick(WIDE);
    return draw < 0.2 ? pick(MARKS) : ` ${pick(WORDS)}`;
  });
}

const prose = (length, seed, wide = 0) =>
  tokens(Math.ceil(length / 4.7), seed, wide)
    .join('')
    .trim();

/** Arguments of about `bytes` once serialised. */
export const toolArguments = (bytes) => ({ path: 'src/big.txt', content: prose(bytes * 0.97, 7) });

const tool = (index) => ({
  type: 'function',
  function: {
    name: `tool_${index}`,
    description: prose(300, 100 + index),
    parameters: {
      type: 'object',
      properties: {
        path: { type: 'string', description: prose(60, 200 + index) },
        content: { type: 'string', description: prose(60, 300 + index) },
        limit: { type: 'integer', minimum: 1, description: prose(40, 400 + index) },
        mode: { type: 'string', enum: ['read', 'write', 'append'] },
      },
      required: ['path'],
    },
  },
});

/** A tool of about 1.5 KB, as MCP servers written with Pydantic or Zod describe theirs. */
function mcpTool(index) {
  const field = (n, schema) => ({ ...schema, title: `Field ${n}`, description: prose(70, index * 20 + n) });
  const optional = (type) => ({ anyOf: [{ type }, { type: 'null' }], default: null });
  const closed = (properties) => ({
    type: 'object',
    properties,
    required: Object.keys(properties).slice(0, 2),
    additionalProperties: false,
  });
  const filter = closed({
    key: field(1, { type: 'string' }),
    op: field(2, { enum: ['eq', 'lt', 'gt'] }),
    value: field(3, optional('string')),
  });
  const parameters = closed({
    owner: field(4, { type: 'string', minLength: 1 }),
    repository: field(5, { type: 'string' }),
    page: field(6, optional('integer')),
    labels: field(7, { type: 'array', items: { type: 'string' } }),
    filters: field(8, { type: 'array', items: filter }),
  });
  const $schema = 'http://json-schema.org/draft-07/schema#';
  return {
    type: 'function',
    function: { name: `tool_${index}`, description: prose(250, index), parameters: { $schema, ...parameters } },
  };
}

/** A Zod schema of about `fields` described fields, in groups of ten. Only the first group is required. */
export function largeSchema(z, fields) {
  const kinds = [z.string(), z.number(), z.boolean(), z.enum(['low', 'high']), z.array(z.string())];
  const group = (g) =>
    z.object(Object.fromEntries(times(10, (n) => [`field_${n}`, kinds[n % 5].describe(prose(50, g * 10 + n))])));
  return z.object(Object.fromEntries(times(fields / 10, (g) => [`group_${g}`, g ? group(g).nullable() : group(g)])));
}

/** A value that fits `largeSchema`. */
export function largeObject(fields) {
  const group = Object.fromEntries(times(10, (n) => [`field_${n}`, ['text', 1, true, 'low', ['a']][n % 5]]));
  return Object.fromEntries(times(fields / 10, (g) => [`group_${g}`, g ? null : group]));
}

/** Gives each assistant turn reasoning and a signature, which each client's `prepare` puts in its own form. */
function withSignature(message, index) {
  if (message.role !== 'assistant') return message;
  const signature = Buffer.from(prose(300, 7000 + index)).toString('base64');
  return { ...message, reasoning_content: prose(400, 6000 + index), signature };
}

/** Four messages of about 5 KB in all. One answer in five has text that is not ASCII. */
function exchange(index) {
  const id = `call_${index}`;
  const input = JSON.stringify({ path: `src/f${index}.ts`, content: prose(150, 3000 + index) });
  const call = { id, type: 'function', function: { name: `tool_${index % 40}`, arguments: input } };
  return [
    { role: 'user', content: prose(300, 1000 + index) },
    { role: 'assistant', content: prose(150, 2000 + index), tool_calls: [call] },
    { role: 'tool', tool_call_id: id, content: prose(3300, 4000 + index) },
    { role: 'assistant', content: prose(600, 5000 + index, index % 5 ? 0 : 0.03) },
  ];
}

function imageExchange(bytes) {
  const png = Buffer.alloc(bytes, 'pixels');
  png.write('89504e470d0a1a0a', 'hex');
  const image = { type: 'image_url', image_url: { url: `data:image/png;base64,${png.toString('base64')}` } };
  return [
    { role: 'user', content: [image] },
    { role: 'assistant', content: 'A picture.' },
  ];
}

const times = (length, make) => Array.from({ length }, (_, index) => make(index));

/** A workload's history and tools, in OpenAI's shape. */
export function requestOf({ messages = 0, tools = 0, mcpTools, imageBytes, signed }, variant = 0) {
  const history = imageBytes ? imageExchange(imageBytes) : times(messages / 4, exchange).flat();
  const own = variant ? history.map((message) => ({ ...message, content: `${variant}. ${message.content}` })) : history;
  return {
    messages: signed ? own.map(withSignature) : own,
    tools: mcpTools ? times(mcpTools, mcpTool) : tools ? times(tools, tool) : undefined,
  };
}

/** Whether a body of any dialect holds the whole of that request. */
export function isWhole(body, { messages = 0, mcpTools = 0, tools = mcpTools, imageBytes = 0, signed }) {
  const marks = [messages && 'src/f0.ts', messages && `src/f${messages / 4 - 1}.ts`, tools && `"tool_${tools - 1}"`];
  return (
    body.length >= messages * (signed ? 1300 : 1100) + (imageBytes * 4) / 3 &&
    marks.every((mark) => !mark || body.includes(mark))
  );
}
