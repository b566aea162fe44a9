export {
  type Gateway,
  type GatewayConfig,
  type GatewayOptions,
  type KeyOptions,
  type ModelSettings,
  type RequestLog,
  usableModels,
} from './handler.js';
export { loadGatewayConfig } from './node/config-file.js';
export { createGateway } from './node/gateway.js';
export { type RunningGateway, type ServeOptions, serveGateway } from './node/serve.js';
