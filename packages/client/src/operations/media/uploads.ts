import { refuse } from '@hermes/provider-core/hooks';
import { asObject, asString } from '@hermes/provider-core/json';
import { extensionOf, mediaTypeOfBytes, mediaTypeOfFormat, type Upload } from '@hermes/provider-core/operations';
import { MIB, UPLOAD_LIMIT } from '../../transport/limits.js';

function asFile(value: unknown, path: string): Blob | Uint8Array {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  if (typeof asObject(value).arrayBuffer === 'function' && 'size' in asObject(value)) return value as Blob;
  const advice = typeof value === 'string' ? ' Read a path with readFile or openAsBlob first.' : '';
  return refuse(path, `must be a Blob or bytes.${advice}`);
}

const sizeOf = (file: Blob | Uint8Array): number => (file instanceof Uint8Array ? file.length : file.size);

async function toUpload(file: Blob | Uint8Array, kind: 'image' | 'audio'): Promise<Upload> {
  const bytes = file instanceof Uint8Array ? file : new Uint8Array(await file.arrayBuffer());
  const { name, type } = asObject(file);
  const [, stem = kind, ending] = /([^/\\]+?)(?:\.(\w+))?$/.exec(asString(name).slice(-200)) ?? [];
  const stated = /^(image|audio|video)\/[\w.+-]+/.exec(asString(type))?.[0];
  const mediaType = mediaTypeOfBytes(bytes, kind) ?? stated ?? mediaTypeOfFormat(ending) ?? 'application/octet-stream';
  const extension = extensionOf(mediaType) ?? ending;
  const fits = ending && mediaTypeOfFormat(ending) === mediaType && !/^opus$/i.test(ending);
  return { bytes, mediaType, name: [stem, fits ? ending.toLowerCase() : extension].filter(Boolean).join('.') };
}

/** Reads a request's files, given by their place in it. Their size is checked before any is read. */
export function readUploads(given: Record<string, unknown>, kind: 'image' | 'audio'): Promise<Upload[]> {
  let total = 0;
  const files = Object.entries(given).map(([path, value]) => {
    const file = asFile(value, path);
    total += sizeOf(file);
    if (!sizeOf(file)) refuse(path, 'is empty.');
    if (total > UPLOAD_LIMIT) refuse(path, `is past the limit of ${UPLOAD_LIMIT / MIB} MiB for one request's files.`);
    return file;
  });
  return Promise.all(files.map((file) => toUpload(file, kind)));
}
