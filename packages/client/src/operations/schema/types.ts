import type { JsonObject } from '@hermes/provider-core';

interface StandardIssue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

type StandardResult<Output> =
  { readonly value: Output; readonly issues?: undefined } | { readonly issues: readonly StandardIssue[] };

/** A Standard Schema that can also give JSON Schema: Zod 4, ArkType, or Valibot's `toStandardJsonSchema(schema)`. */
export interface StandardSchema<Output = unknown> {
  readonly '~standard': {
    readonly validate: (value: unknown) => StandardResult<Output> | Promise<StandardResult<Output>>;
    readonly jsonSchema?: { readonly input: (options: { readonly target: 'draft-2020-12' }) => JsonObject };
    readonly types?: { readonly output: Output } | undefined;
  };
}

/** A Standard Schema, or plain JSON Schema. */
export type Schema = StandardSchema | JsonObject;

/** The type of a value that fits the schema. Plain JSON Schema says nothing to the compiler. */
export type Infer<S, Plain = unknown> = S extends {
  readonly '~standard': { readonly types?: { readonly output: infer Output } | undefined };
}
  ? Output
  : Plain;
