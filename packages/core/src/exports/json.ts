// Narrowing of wire data, which is `unknown` until it is read.

export { LongInteger, parseExact, stringifyExact } from '../exact-json.js';
export { asNumber, asObject, asObjects, asString, compact, isObject, parseJson } from '../json.js';
