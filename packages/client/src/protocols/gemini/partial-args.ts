import { type JsonObject, ProviderError } from '@hermes/provider-core';
import { asString } from '@hermes/provider-core/json';

const STEP = /\.([^.[]+)|\[(\d+)\]|\[['"](.*?)['"]\]/g;

/** Applies one of Vertex's argument fragments, which name a value by JSON path. Strings come in pieces. */
export function applyPartialArg(args: JsonObject, fragment: JsonObject): void {
  const steps = [...asString(fragment.jsonPath).matchAll(STEP)].map(([, name, index, quoted]) =>
    index ? Number(index) : (name ?? quoted ?? ''),
  );
  let node = args;
  steps.forEach((step, i) => {
    const skips = Array.isArray(node) && !(Number(step) <= node.length);
    if (skips || typeof node !== 'object' || node === null || step === '__proto__' || steps.length > 128) {
      throw new ProviderError('invalid_response', 'The stream holds an argument with an invalid path.');
    }
    const current = Object.hasOwn(node, step) ? node[step] : undefined;
    const next = steps[i + 1];
    if (next !== undefined) node[step] = current ?? (typeof next === 'number' ? [] : {});
    else if (typeof fragment.stringValue === 'string') node[step] = asString(current) + fragment.stringValue;
    else node[step] = fragment.numberValue ?? fragment.boolValue ?? null;
    node = node[step] as JsonObject;
  });
}
