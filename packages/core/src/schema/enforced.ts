// Schemas for a server that enforces one while the model writes. Each takes only part of JSON Schema. A limit that it
// refuses moves into the description, where the model still reads it, so no valid value is ruled out.
import { asObject, asString, isObject, type JsonObject } from '../json.js';
import { mapSchema, withoutKeywords } from './map-schema.js';

const FORMATS = /^(date|time|date-time|duration|email|hostname|ipv[46]|uuid)$/;
const LOOKAROUND_OR_BACKREFERENCE = /\(\?<?[=!]|\\[1-9k]/;

const BOTH_REFUSE =
  /^(not|if|then|else|uniqueItems|propertyNames|(min|max)(Properties|Contains)|contains|dependen\w+|unevaluated\w+|content\w+)$/;
const CLAUDE_REFUSES = /^((exclusiveM|m)(in|ax)imum|multipleOf|(min|max)(Length|Items))$/;

/** Moves each keyword that `refuses` picks into its node's description. `oneOf` becomes the wider `anyOf`. */
export function relaxSchema(schema: JsonObject, refuses: (keyword: string, value: unknown) => boolean): JsonObject {
  return mapSchema(schema, (given) => {
    const node = given.oneOf && !given.anyOf ? { ...withoutKeywords(given, 'oneOf'), anyOf: given.oneOf } : given;
    const refused = Object.entries(node).filter(([keyword, value]) => refuses(keyword, value));
    if (!refused.length) return node;
    const description = `${asString(node.description)} ${JSON.stringify(Object.fromEntries(refused))}`.trim();
    return { ...withoutKeywords(node, ...refused.map(([keyword]) => keyword)), description };
  });
}

function openAiRefuses(keyword: string, value: unknown): boolean {
  if (keyword === 'pattern') return LOOKAROUND_OR_BACKREFERENCE.test(asString(value));
  return keyword === 'format' ? !FORMATS.test(asString(value)) : BOTH_REFUSE.test(keyword);
}

function claudeRefuses(keyword: string, value: unknown): boolean {
  if (keyword === 'pattern' && /\\b/i.test(asString(value))) return true;
  return keyword === 'format' && value === 'uri'
    ? false
    : CLAUDE_REFUSES.test(keyword) || openAiRefuses(keyword, value);
}

function someNode(schema: JsonObject, test: (node: JsonObject, keyword: string) => unknown): boolean {
  let found = false;
  mapSchema(schema, (node, keyword) => {
    found ||= Boolean(test(node, keyword));
    return node;
  });
  return found;
}

const isObjectType = ({ type, properties }: JsonObject): boolean =>
  [type].flat().includes('object') || isObject(properties);

/** An object whose keys the model chooses, or a tuple. Both servers take only listed keys and lists of one type. */
const isOpenEnded = (node: JsonObject): unknown =>
  node.additionalProperties || node.patternProperties || node.prefixItems || Array.isArray(node.items);

/** Whether following `$ref` from some definition leads back to it. */
function isRecursive(schema: JsonObject): boolean {
  const finished = new Set<string>();
  function loops(ref: string, path: readonly string[]): boolean {
    if (path.includes(ref)) return true;
    if (finished.has(ref)) return false;
    finished.add(ref);
    const target = ref
      .split('/')
      .slice(1)
      .reduce((node, key) => asObject(node[key]), schema);
    return someNode(target, ({ $ref }) => typeof $ref === 'string' && loops($ref, [...path, ref]));
  }
  return loops('#', []);
}

/** A schema for OpenAI's strict mode, or `undefined` if that mode cannot express it. */
export function openAiStrictSchema(schema: JsonObject): JsonObject | undefined {
  const relaxed = relaxSchema(schema, openAiRefuses);
  return someNode(relaxed, (node) => isOpenEnded(node) || node.allOf) ? undefined : relaxed;
}

/** A schema for Claude's structured output, with its objects closed, or `undefined` if Claude cannot express it. */
export function claudeOutputSchema(schema: JsonObject): JsonObject | undefined {
  const relaxed = relaxSchema(withoutKeywords(schema, '$schema'), claudeRefuses);
  // Closing an object that lists no keys, or each part of an intersection, would leave nothing to write.
  const cannotClose = (node: JsonObject, keyword: string): boolean =>
    isObjectType(node) && node.additionalProperties === undefined && (!node.properties || keyword === 'allOf');
  if (someNode(relaxed, (node, keyword) => isOpenEnded(node) || cannotClose(node, keyword)) || isRecursive(relaxed))
    return undefined;
  return mapSchema(relaxed, (node) =>
    isObjectType(node) && node.additionalProperties === undefined ? { ...node, additionalProperties: false } : node,
  );
}
