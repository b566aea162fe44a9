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
export function requestOf({ messages = 0, tools = 0, imageBytes }) {
  return {
    messages: imageBytes ? imageExchange(imageBytes) : times(messages / 4, exchange).flat(),
    tools: tools ? times(tools, tool) : undefined,
  };
}

/** Whether a body of any dialect holds the whole of that request. */
export function isWhole(body, { messages = 0, tools = 0, imageBytes = 0 }) {
  const marks = [messages && 'src/f0.ts', messages && `src/f${messages / 4 - 1}.ts`, tools && `"tool_${tools - 1}"`];
  return body.length >= messages * 1100 + (imageBytes * 4) / 3 && marks.every((mark) => !mark || body.includes(mark));
}
