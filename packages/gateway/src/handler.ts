export { createGateway, type Gateway, type GatewayOptions } from './gateway.js';
export { type ModelSettings, usableModels } from './models.js';
