import type { JsonObject } from '@hermes/provider-core';
import { isObject } from '@hermes/provider-core/json';
import type { CodecRequest, Upload } from '@hermes/provider-core/operations';
import type { Outgoing } from '../../attempt/send.js';
import { mapStrings } from '../../call/map-strings.js';

const isUpload = (value: unknown): value is Upload => isObject(value) && value.bytes instanceof Uint8Array;
const asText = (value: unknown): string => (typeof value === 'object' ? JSON.stringify(value) : String(value));

/** Each name with each of its values. */
function pairs(fields: JsonObject): [string, unknown][] {
  return Object.entries(fields).flatMap(([name, values]) =>
    [values].flat().flatMap((value): [string, unknown][] => (value == null ? [] : [[name, value]])),
  );
}

/** A file as middleware sees it. */
function described(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(described);
  return isUpload(value) ? { name: value.name, mediaType: value.mediaType, size: value.bytes.length } : value;
}

export function withQuery(url: string, query: JsonObject = {}): string {
  const whole = new URL(url);
  for (const [name, value] of pairs(query)) whole.searchParams.append(name, asText(value));
  return whole.href;
}

/** A request's body as bytes or text, with its content type and what middleware is shown of it. */
export async function encodeBody({ json, form, file }: CodecRequest): Promise<Partial<Outgoing>> {
  if (file)
    return { body: file.bytes, json: { file: described(file) }, lastHeaders: { 'content-type': file.mediaType } };
  if (json) {
    const body = JSON.stringify(json);
    // An unpaired surrogate is written as an escape, which servers refuse.
    const isWhole = !body.includes('\\ud');
    return { json, body: isWhole ? body : JSON.stringify(mapStrings(json, (text) => text.toWellFormed())) };
  }
  if (!form) return {};
  const data = new FormData();
  for (const [name, value] of pairs(form)) {
    if (isUpload(value)) data.append(name, new Blob([value.bytes], { type: value.mediaType }), value.name);
    else data.append(name, asText(value));
  }
  const encoded = new Response(data);
  return {
    json: Object.fromEntries(Object.entries(form).map(([name, value]) => [name, described(value)])),
    lastHeaders: { 'content-type': encoded.headers.get('content-type') ?? '' },
    body: new Uint8Array(await encoded.arrayBuffer()),
  };
}
