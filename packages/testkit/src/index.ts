export type { Answer, Chunk, Dialect, Failure, StreamParts } from './dialects/dialect.js';
export type { RecordedRequest } from './server/recorded-request.js';
export type { Fault, Reply, ReplyOptions, ScriptedToolCall } from './server/reply.js';
export { type ScriptedServer, type ServerOptions, startServer } from './server/server.js';
