export { readEnvFile } from './env-file.js';
export type { ConfigFallback } from './fallbacks.js';
export { type Config, loadConfig } from './load-config.js';
export type { ConfigOptions } from './options.js';
export { saveDefaultModel } from './save-default-model.js';
