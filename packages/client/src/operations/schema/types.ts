import type { JsonObject } from '@hermes/provider-core';
import type { StandardSchemaV1 } from '@standard-schema/spec';

/** A Standard Schema. It must also give JSON Schema, as Zod 4, ArkType and Valibot's `toStandardJsonSchema` do. */
export type StandardSchema<Output = unknown> = StandardSchemaV1<unknown, Output>;

/** A Standard Schema, or plain JSON Schema. */
export type Schema = StandardSchema | JsonObject;

/** The type of a value that fits the schema. Plain JSON Schema says nothing to the compiler. */
export type Infer<S, Plain = unknown> = S extends StandardSchemaV1 ? StandardSchemaV1.InferOutput<S> : Plain;

/** The type of what a Standard Schema takes. */
export type InferInput<S> = S extends StandardSchemaV1 ? StandardSchemaV1.InferInput<S> : unknown;
