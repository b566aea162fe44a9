// floor-undici, encoding each message on its own, so that one character beyond Latin-1 does not widen the whole body.
import { floor } from './floor.mjs';

const COMMA = Buffer.from(',');

function encode({ messages, ...rest }) {
  const parts = [Buffer.from(`${JSON.stringify(rest).slice(0, -1)},"messages":[`)];
  for (const message of messages) parts.push(Buffer.from(JSON.stringify(message)), COMMA);
  parts[parts.length - 1] = Buffer.from(']}');
  return Buffer.concat(parts);
}

export const create = (settings) => floor(encode, settings);
