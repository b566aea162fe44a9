export { createGateway, type Gateway } from './gateway.js';
export { type ModelSettings, usableModels } from './models.js';
export type { RequestLog } from './observe/log.js';
export type { GatewayConfig, GatewayOptions, KeyOptions } from './settings/options.js';
