export { type Catalog, type CatalogOptions, createCatalog, type LookupOptions } from './catalog.js';
export { costOf } from './price.js';
export type { CatalogModel, CopyStatus, CostOptions, Figure, Price, PriceTier, Rates, Source } from './types.js';
