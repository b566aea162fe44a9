// Adds the bundled providers to the default registry without loading the client.
import { addBundledProviders } from '@hermes/provider-core';
import { BUNDLED } from './bundled.generated.js';

addBundledProviders(BUNDLED, async () => (await import('./outlines.generated.js')).OUTLINES);
