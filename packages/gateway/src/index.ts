export * from './handler.js';
export { type RunningGateway, type ServeOptions, serveGateway } from './serve.js';
