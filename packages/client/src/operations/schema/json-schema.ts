// Validation of plain JSON Schema. This module and its library load on first use.
import { type OutputUnit, Validator } from '@cfworker/json-schema';
import type { JsonObject } from '@hermes/provider-core';
import { BoundedCache, messageOf, refuse } from '@hermes/provider-core/hooks';
import { asObject } from '@hermes/provider-core/json';
import { mapSchema, withoutKeywords } from '@hermes/provider-core/schema';
import type { StandardSchemaV1 } from '@standard-schema/spec';

type Formats = Record<string, (text: string) => boolean>;

const validators = new BoundedCache<string, Validator>(100);

function compiles(pattern: string, flags: string): boolean {
  try {
    return Boolean(new RegExp(pattern, flags));
  } catch {
    return false;
  }
}

/**
 * Rewrites the forms that real schemas use and draft 2020-12 lacks: OpenAPI's `nullable`, draft 4's flags for
 * exclusive limits, a tuple under `items`, and a pattern such as `[\w-.]` that Unicode mode refuses.
 */
function modernized(given: JsonObject, formats: Formats): JsonObject {
  const node = { ...withoutKeywords(given, '$schema') };
  if (node.nullable === true) {
    if (node.type) node.type = [node.type, 'null'].flat();
    if (Array.isArray(node.enum)) node.enum = [...node.enum, null];
    if (Array.isArray(node.anyOf)) node.anyOf = [...node.anyOf, { type: 'null' }];
  }
  for (const [flag, limit] of Object.entries({ exclusiveMinimum: 'minimum', exclusiveMaximum: 'maximum' }))
    if (typeof node[flag] === 'boolean') node[flag] = node[flag] ? node[limit] : undefined;
  if (Array.isArray(node.items)) [node.prefixItems, node.items] = [node.items, node.additionalItems];
  // Draft 3 marked a property itself as required.
  if (typeof node.required === 'boolean') node.required = undefined;
  const { pattern } = node;
  // Other languages' anchors would compile outside Unicode mode, but as plain letters.
  if (typeof pattern === 'string' && !compiles(pattern, 'u') && !/\\[AZz]/.test(pattern)) {
    const regex = new RegExp(pattern);
    formats[`/${pattern}/`] = (text) => regex.test(text);
    node.allOf = [node.allOf ?? [], { format: `/${pattern}/` }].flat();
    node.pattern = undefined;
  }
  return node;
}

function build(text: string): Validator {
  const formats: Formats = {};
  const schema = mapSchema(JSON.parse(text), (node) => modernized(node, formats));
  const validator = new Validator(schema, { formats, shortCircuit: false });
  // The library would find these faults only on the value that reaches them.
  mapSchema(schema, (node) => {
    if (typeof node.$ref === 'string' && validator.resolve(node.$ref, node) === undefined)
      throw new Error(`the $ref "${node.$ref}" leads nowhere`);
    for (const pattern of [node.pattern ?? '', ...Object.keys(asObject(node.patternProperties))])
      new RegExp(String(pattern), 'u');
    return node;
  });
  return validator;
}

/** Keywords whose error only says that a schema inside them failed. */
const SUMMARIES = /^(properties|patternProperties|items|prefixItems|allOf|if|false|\$\w*[rR]ef)$/;

function toIssues(errors: OutputUnit[]): StandardSchemaV1.Issue[] {
  const causes = errors.filter(({ keyword }) => !SUMMARIES.test(keyword));
  return (causes.length ? causes : errors).map(({ instanceLocation, error }) => ({
    path: decodeURI(instanceLocation).split('/').slice(1),
    message: error.replace(/\.$/, ''),
  }));
}

/** Makes the check of a schema. A value passes if it fits as it is, or with its long integers as numbers. */
export function compile(
  schema: JsonObject,
  path: string,
): (value: unknown, rounded: () => unknown) => StandardSchemaV1.Result<unknown> {
  let validator: Validator;
  try {
    validator = validators.ensure(JSON.stringify(schema), build);
  } catch (error) {
    refuse(path, `is not valid JSON Schema: ${messageOf(error)}.`);
  }
  return (value, rounded) => {
    try {
      const { valid, errors } = validator.validate(value);
      return valid || validator.validate(rounded()).valid ? { value } : { issues: toIssues(errors) };
    } catch (error) {
      // Nesting that overflows the stack, for example.
      return { issues: [{ message: `It could not be checked: ${messageOf(error)}` }] };
    }
  };
}
