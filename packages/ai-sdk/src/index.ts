export { createHermes, type HermesProvider, hermes } from './provider.js';
export type { HermesCallOptions } from './request.js';
