import { ProviderError } from '@hermes/provider-core';
import { fromBase64 } from '@hermes/provider-core/operations';

/** Each vector starts as a copy of this, because V8 must convert an empty list before it can hold fractions. */
let blank = [0.5];

function fromFloat32(base64: string): number[] | undefined {
  const bytes = fromBase64(base64);
  if (bytes.length % 4) return undefined;
  const length = bytes.length / 4;
  if (blank.length !== length) blank = Array.from({ length }, () => 0.5);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const vector = blank.slice();
  let sum = 0;
  for (let i = 0; i < length; i++) {
    const value = view.getFloat32(i * 4, true);
    vector[i] = value;
    sum += value;
  }
  return Number.isFinite(sum) ? vector : undefined;
}

function toVector(value: unknown): number[] | undefined {
  if (typeof value === 'string') return fromFloat32(value);
  return Array.isArray(value) && value.every(Number.isFinite) ? value : undefined;
}

/** A batch's vectors as numbers. There must be one for each input, and all as long as the call's earlier ones. */
export function checkedVectors(embeddings: unknown[], count: number, knownLength: number | undefined): number[][] {
  const vectors = embeddings.map(toVector);
  if (vectors.length !== count || !vectors.every((vector): vector is number[] => Boolean(vector?.length)))
    throw new ProviderError('invalid_response', `The reply does not hold one vector for each of the ${count} inputs.`);
  const length = knownLength ?? vectors[0]?.length;
  const odd = vectors.find((vector) => vector.length !== length);
  if (odd) throw new ProviderError('invalid_response', `The vectors differ in length: ${length} and ${odd.length}.`);
  return vectors;
}
