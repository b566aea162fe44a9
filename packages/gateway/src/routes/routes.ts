import { dialectOf, Refusal, type RequestHead } from '@hermes/provider-dialects';
import type { Visit } from '../visit.js';
import { speech, transcriptions } from './audio.js';
import { chat } from './chat.js';
import { count } from './count.js';
import { embeddings } from './embeddings.js';
import { edits, generations } from './images.js';
import { listModels, MODELS_PATH } from './models.js';
import { rerank } from './rerank.js';
import { health, metrics } from './status.js';

export interface Route {
  /** For the log and the metrics. */
  name: string;
  answer(visit: Visit): Promise<void> | void;
  /** It needs no token. */
  open?: true;
  /** Machines ask all the time, so only a failure is logged. */
  quiet?: true;
}

const FIXED = new Map<string, Route>([
  ['POST /v1/embeddings', { name: 'embeddings', answer: embeddings }],
  ['POST /v1/rerank', { name: 'rerank', answer: rerank }],
  ['POST /v2/rerank', { name: 'rerank', answer: rerank }],
  ['POST /v1/images/generations', { name: 'images', answer: generations }],
  ['POST /v1/images/edits', { name: 'images', answer: edits }],
  ['POST /v1/audio/speech', { name: 'speech', answer: speech }],
  ['POST /v1/audio/transcriptions', { name: 'transcriptions', answer: transcriptions }],
  ['GET /health', { name: 'health', answer: health, open: true, quiet: true }],
  ['GET /metrics', { name: 'metrics', answer: metrics, quiet: true }],
]);

const PREFLIGHT: Route = {
  name: 'preflight',
  answer: ({ exchange, headers }) => exchange.send(204, headers, ''),
  open: true,
  quiet: true,
};

/** After 426, Codex uses HTTP at once. After any other status it tries for seconds. */
const WEBSOCKET: Route = {
  name: 'websocket',
  answer() {
    throw new Refusal(426, 'websocket_unsupported', 'The gateway has no WebSocket. Send the request as a POST.');
  },
  open: true,
};

export const UNKNOWN: Route = {
  name: 'unknown',
  answer() {
    const routes = 'POST /v1/chat/completions, /v1/responses, /v1/messages and /v1/embeddings, and GET /v1/models';
    throw new Refusal(404, 'unknown_url', `No such route. Among others, the gateway serves ${routes}.`);
  },
};

export function routeOf(head: RequestHead & { method: string }, cors: boolean): Route {
  const { path } = head;
  const method = head.method === 'HEAD' ? 'GET' : head.method;
  const dialect = dialectOf(head);
  const operation = dialect.operation(path);
  if (method === 'POST' && operation === 'chat') return { name: dialect.name, answer: chat };
  if (method === 'POST' && operation === 'count') return { name: 'count', answer: count };
  if (method === 'OPTIONS' && cors && path.startsWith('/v1')) return PREFLIGHT;
  if (operation && head.header('upgrade')?.toLowerCase() === 'websocket') return WEBSOCKET;
  if (method === 'GET' && MODELS_PATH.test(path)) return { name: 'models', answer: listModels };
  return FIXED.get(`${method} ${path}`) ?? UNKNOWN;
}
