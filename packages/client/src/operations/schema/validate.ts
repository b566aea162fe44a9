import type { JsonObject } from '@hermes/provider-core';
import type { StandardSchemaV1 } from '@standard-schema/spec';
import { standardOf } from './schema.js';
import type { Schema } from './types.js';

const MOST_ISSUES = 10;

/**
 * Gives the value as the schema returns it, or what is wrong with it. In the value, an integer that a double cannot
 * hold is a string of digits. `rounded` gives the same value with a number there, for a schema that wants one.
 */
export type Validate = (value: unknown, rounded: () => unknown) => Promise<{ value?: unknown; fault?: string }>;

function describe({ path = [], message }: StandardSchemaV1.Issue): string {
  const steps = Array.from(path, (step) => String(typeof step === 'object' ? step.key : step));
  return `${['$', ...steps].join('.')}: ${message}`;
}

/** The validator of a schema. Plain JSON Schema that cannot be checked is refused, with `path` as its name. */
export async function validatorOf(schema: Schema, path: string): Promise<Validate> {
  const standard = standardOf(schema);
  const check = standard
    ? (value: unknown) => standard.validate(value)
    : (await import('./json-schema.js')).compile(schema as JsonObject, path);
  return async (value, rounded) => {
    const result = await check(value, rounded);
    return result.issues ? { fault: Array.from(result.issues).slice(0, MOST_ISSUES).map(describe).join('; ') } : result;
  };
}
