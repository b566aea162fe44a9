// A 2.5 MB llama-architecture model with fixed replies. It proves wire formats, not model quality.
//
//   any prompt                       "Hello from a tiny model, 世界" (on llama.cpp, after reasoning "Let me think.")
//   tools offered                    get_weather({"city": "Paris"}), so offer that tool
//   a tool result in the history     "The tool has answered."
//   a JSON schema                    the shortest valid values: "ok", 1, true, []
//
// Embeddings are one-hot, so the output matrix is a table of next tokens. One attention head tells it whether
// the prompt offers tools or holds a tool result.
import { writeFileSync } from 'node:fs';
import { BOOL, encodeGguf, F32, I32, listOf, STRING, U32 } from './gguf.mjs';
import { JINJA_TEMPLATE } from './templates.mjs';

const WIDTH = 320;
const HEAD = 64;
const FEED_FORWARD = 32;

const byte = (value) => `<0x${value.toString(16).toUpperCase().padStart(2, '0')}>`;
const bytes = (text) => [...Buffer.from(text)].map(byte);
const START = '<|im_start|>';
const END = '<|im_end|>';
const CLOSE = '\n</tool_call>';

const HELLO = ['Hello', ' from', ' a tiny', ' model, ', ...bytes('世界'), END];
const THINK = ['<think>', 'Let me', ' think.', '</think>'];
const CALL = [
  '<tool_call>',
  '\n{"name": "',
  'get_weather',
  '", "arguments": ',
  '{"city"',
  ': "Paris"',
  '}}',
  CLOSE,
  END,
];
const RESULT = ['The tool', ' has answered.', END];
const GRAMMAR_STRING = [...bytes('"'), 'ok', ...bytes('"')];
const CHAINS = [HELLO, THINK, CALL, RESULT, GRAMMAR_STRING];

/** Each token with its GGUF type: control tokens, markers, 256 bytes, then the pieces of each reply. */
function vocabulary() {
  const [NORMAL, UNKNOWN, CONTROL, MARKER, BYTE] = [1, 2, 3, 4, 6];
  const types = new Map().set('<unk>', UNKNOWN).set(START, CONTROL).set(END, CONTROL);
  for (const tag of ['think', 'tools', 'tool_call', 'tool_response']) {
    types.set(`<${tag}>`, MARKER).set(`</${tag}>`, MARKER);
  }
  for (let value = 0; value < 256; value++) types.set(byte(value), BYTE);
  for (const token of [' ', ...CHAINS.flat()]) if (!types.has(token)) types.set(token, NORMAL);
  return types;
}

const types = vocabulary();
const tokens = [...types.keys()];
const id = (token) => tokens.indexOf(token);

function weights() {
  const tensors = [];
  /** Adds a matrix of zeros and returns its setter. */
  function matrix(name, columns, rows) {
    const data = new Float32Array(columns * rows);
    tensors.push({ name: `${name}.weight`, dimensions: [columns, rows], data });
    return (row, column, value) => data.set([value], row * columns + column);
  }
  const embed = matrix('token_embd', WIDTH, tokens.length);
  const logit = matrix('output', WIDTH, tokens.length);
  const [query, key, value, out] = ['q', 'k', 'v', 'output'].map((part) => matrix(`blk.0.attn_${part}`, WIDTH, WIDTH));
  for (const norm of ['output_norm', 'blk.0.attn_norm', 'blk.0.ffn_norm']) {
    tensors.push({ name: `${norm}.weight`, dimensions: [WIDTH], data: new Float32Array(WIDTH).fill(WIDTH ** -0.5) });
  }
  matrix('blk.0.ffn_gate', WIDTH, FEED_FORWARD);
  matrix('blk.0.ffn_up', WIDTH, FEED_FORWARD);
  matrix('blk.0.ffn_down', FEED_FORWARD, WIDTH);

  // Three spare dimensions follow the one-hot ones.
  const [ONE, HAS_TOOLS, HAS_RESULT] = [0, 1, 2].map((spare) => tokens.length + spare);
  for (const token of tokens.keys()) {
    embed(token, token, 1);
    embed(token, ONE, 1);
  }
  // The last dimension of a head is the one that RoPE leaves almost unrotated.
  query(HEAD - 1, ONE, 20);
  for (const [index, marker] of ['<tools>', '<tool_response>'].entries()) {
    key(HEAD - 1, id(marker), 20 * (index + 1));
    value(index, id(marker), Math.SQRT2);
    out(HAS_TOOLS + index, index, 1);
  }

  for (const chain of CHAINS) {
    for (let index = 1; index < chain.length; index++) logit(id(chain[index]), id(chain[index - 1]), 800);
  }
  for (const lastOfPrompt of [...bytes('\n'), '</think>']) {
    logit(id(HELLO[0]), id(lastOfPrompt), 800);
    logit(id(CALL[0]), id(lastOfPrompt), 760);
    logit(id(RESULT[0]), id(lastOfPrompt), 760);
  }
  logit(id(CALL[0]), HAS_TOOLS, 80);
  logit(id(RESULT[0]), HAS_RESULT, 80);
  // When a grammar forbids the scripted token, prefer whatever closes the value soonest.
  for (const [rank, token] of [END, CLOSE, ...bytes('"}],1{[:t')].entries()) logit(id(token), ONE, 400 - 30 * rank);
  return tensors;
}

export function writeTinyModel(path) {
  const metadata = [
    ['general.architecture', STRING, 'llama'],
    ['general.name', STRING, 'tiny'],
    ['general.file_type', U32, 0],
    ['llama.context_length', U32, 8192],
    ['llama.embedding_length', U32, WIDTH],
    ['llama.block_count', U32, 1],
    ['llama.feed_forward_length', U32, FEED_FORWARD],
    ['llama.rope.freq_base', F32, 1e12],
    ['llama.attention.head_count', U32, WIDTH / HEAD],
    ['llama.attention.head_count_kv', U32, WIDTH / HEAD],
    ['llama.attention.layer_norm_rms_epsilon', F32, 1e-9],
    ['tokenizer.ggml.model', STRING, 'llama'],
    ['tokenizer.chat_template', STRING, JINJA_TEMPLATE],
    ['tokenizer.ggml.tokens', listOf(STRING), tokens.map((token) => token.replaceAll(' ', '▁'))],
    ['tokenizer.ggml.scores', listOf(F32), tokens.map(() => 0)],
    ['tokenizer.ggml.token_type', listOf(I32), [...types.values()]],
    ['tokenizer.ggml.bos_token_id', U32, id(START)],
    ['tokenizer.ggml.eos_token_id', U32, id(END)],
    ['tokenizer.ggml.add_bos_token', BOOL, false],
    ['tokenizer.ggml.add_space_prefix', BOOL, false],
  ];
  writeFileSync(path, encodeGguf(metadata, weights()));
}
