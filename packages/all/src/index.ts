import { addBundledProviders } from '@hermes/provider-core';
import { BUNDLED } from './bundled.generated.js';

addBundledProviders(BUNDLED);

export * from '@hermes/provider-client';
export * from '@hermes/provider-core';
