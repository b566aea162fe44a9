// The arithmetic of prices alone. Unlike the catalogue, it needs nothing from Node.
export { costOf } from './price.js';
export type { Price } from './types.js';
