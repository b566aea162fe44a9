import { isUtf8 } from 'node:buffer';
import { join, resolve } from 'node:path';
import type { ClientOptions } from '@hermes/provider-client';
import {
  createRegistry,
  defaultRegistry,
  ProviderError,
  type ProviderProfile,
  type Registry,
} from '@hermes/provider-core';
import { isSecretName, keySources } from '@hermes/provider-core/internal';
import { readProviderFolder } from '@hermes/provider-core/internal/node';
import { asObject, parseJson } from '@hermes/provider-core/json';
import { writeTextFile } from '@hermes/provider-core/node';
import { loadFolder } from './load-folder.js';
import { converse, RECORDING_FILE, type RecordedTurn, readRecordings, recordingsText, turnOf } from './recording.js';

export interface RecordOptions extends Pick<ClientOptions, 'baseUrl' | 'env' | 'credentials'> {
  /** The model to call. In a package with several providers, write `provider:model`. */
  model: string;
  /** Where `extends` is looked up. Default: the default registry. */
  registry?: Registry;
}

interface Exchange {
  request: Request;
  sent: string;
  contentType: string;
  received: Buffer;
}

/** Hiding anything shorter would damage ordinary words. */
const SHORTEST_SECRET = 6;
const SECRET_FIELD = /"([\w-]+)"\s*:\s*"([^"\\]+)"/g;

/** The credentials in a request's headers and query. */
function secretsIn({ headers, url }: Request, { authHeader }: ProviderProfile): string[] {
  return [...headers, ...new URL(url).searchParams]
    .filter(([name]) => isSecretName(name) || name === authHeader?.toLowerCase())
    .map(([, value]) => value.replace(/^\w+ /, ''));
}

/** Overwrites each secret with as many characters, so that a binary frame keeps its length. */
function masker(secrets: string[]): (text: string) => string {
  const forms = secrets
    .filter(({ length }) => length >= SHORTEST_SECRET)
    .flatMap((secret) => [
      secret,
      encodeURIComponent(secret),
      secret.replaceAll('/', '\\/'),
      Buffer.from(secret).toString('base64'),
    ])
    .sort((a, b) => b.length - a.length);
  return (text) => forms.reduce((masked, form) => masked.replaceAll(form, '*'.repeat(form.length)), text);
}

function savedTurn(
  { request, sent, contentType, received }: Exchange,
  mask: (text: string) => string,
): Omit<RecordedTurn, 'outcome'> {
  // Earlier segments may name an account, and differ under the check's made-up settings.
  const path = new URL(request.url).pathname.replace(/.*(?=\/)/, '');
  const body = Buffer.from(mask(received.toString('latin1')), 'latin1');
  return {
    request: { path: mask(path) === path ? path : '', fields: Object.keys(asObject(parseJson(sent))) },
    response: { contentType, ...(isUtf8(body) ? { text: body.toString() } : { base64: body.toString('base64') }) },
  };
}

/**
 * Makes one real tool round trip through a folder's provider, with the user's key, and saves the replies in the folder
 * for `checkPackage` to replay. Credentials are removed. It returns the file's path.
 */
export async function recordPackage(path: string, options: RecordOptions): Promise<string> {
  const { registry = defaultRegistry(), env = process.env, baseUrl, credentials } = options;
  const dir = resolve(path);
  const loaded = await loadFolder(await readProviderFolder(dir), registry);
  const profiles = loaded.providers.map(({ profile }) => profile);
  const [prefix = ''] = options.model.split(':', 1);
  const named = profiles.find(
    ({ name, aliases }) => options.model.includes(':') && [name, ...aliases].includes(prefix),
  );
  const provider = named ?? (profiles[0] as ProviderProfile);
  const model = named ? options.model.slice(prefix.length + 1) : options.model;
  const others = readRecordings(dir).filter((one) => one.provider !== provider.name);

  const secrets = [...(provider.getSecrets?.(env) ?? [])];
  for await (const { keys } of keySources(provider, env, credentials)) secrets.push(...keys);
  const exchanges: Exchange[] = [];
  const { createClient } = await import('@hermes/provider-client');
  const transport = createClient({ env }).fetch;
  const recordingFetch: typeof fetch = async (input, init) => {
    const request = new Request(input, init);
    const sent = await request.text();
    const response = await transport(input, init);
    const received = Buffer.from(await response.clone().arrayBuffer());
    const fields = [...received.toString().matchAll(SECRET_FIELD)];
    const issued = fields.filter(([, name = '']) =>
      /secret|password|(access|refresh|session|auth|id)[_-]?token|api[_-]?key/i.test(name),
    );
    secrets.push(...secretsIn(request, provider), ...issued.map(([, , value]) => value as string));
    const contentType = response.headers.get('content-type') ?? '';
    if (turnOf(sent) >= 0) exchanges[turnOf(sent)] = { request, sent, contentType, received };
    return response;
  };

  const { providerOptions } = loaded.options;
  const settings = { provider, baseUrl, providerOptions, env, credentials, registry: createRegistry() };
  const outcomes = await converse(createClient({ ...settings, fetch: recordingFetch }), model);
  if (!outcomes.some(({ text, toolCalls }) => text || toolCalls.length > 0)) {
    throw new ProviderError('invalid_response', 'The protocol read neither text nor a tool call from the reply.');
  }
  const mask = masker(secrets);
  const turns = outcomes.map((outcome, i) => {
    const exchange = exchanges[i];
    if (!exchange) throw new Error(`The request lacks ${i === 0 ? "the user's message" : "the tool's result"}.`);
    // A secret that a stream has cut into pieces is whole only in the result, and cannot be removed from the body.
    if (mask(JSON.stringify(outcome)) !== JSON.stringify(outcome)) {
      throw new Error("The model's answer holds a credential, so it was not saved.");
    }
    return { ...savedTurn(exchange, mask), outcome };
  });
  const file = join(dir, RECORDING_FILE);
  writeTextFile(file, recordingsText([...others, { provider: provider.name, model, turns }]));
  return file;
}
