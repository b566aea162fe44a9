import { BoundedCache } from '@hermes/provider-core/hooks';
import { TRAIT_ROWS, type Traits, UNKNOWN_TRAITS } from '@hermes/provider-models/converse';

export type { BlockKind, Traits } from '@hermes/provider-models/converse';

const known = new BoundedCache<string, Traits>();

export function traitsOf(model: string): Traits {
  return known.ensure(model.toLowerCase(), (id) =>
    Object.assign({}, UNKNOWN_TRAITS, ...TRAIT_ROWS.filter(([pattern]) => pattern.test(id)).map(([, row]) => row)),
  );
}
