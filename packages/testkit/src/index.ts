export { checkPackage, type PackageOptions } from './conformance/check-package.js';
export { checkProvider } from './conformance/check-provider.js';
export type { CheckOptions } from './conformance/options.js';
export type { CheckResult, ConformanceReport } from './conformance/report.js';
export type { Answer, Chunk, Dialect, Failure, StreamParts } from './dialects/dialect.js';
export type { RecordedRequest } from './server/recorded-request.js';
export type { Fault, Reply, ReplyOptions, ScriptedToolCall } from './server/reply.js';
export { type ScriptedServer, type ServerOptions, startServer } from './server/server.js';
