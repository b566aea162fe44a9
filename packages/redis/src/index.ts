export type { Spending } from './spending.js';
export { type RedisOptions, type RedisStore, redisStore, type SharedLimits } from './store.js';
