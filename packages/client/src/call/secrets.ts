import type { ProviderError } from '@hermes/provider-core';
import { isSecretName, MASK } from '@hermes/provider-core/internal';
import { mapStrings } from './map-strings.js';

/** Shorter values, such as the "x" that local servers take, would mask ordinary words. */
const SHORTEST = 6;
const SCHEME = /^(Bearer|Basic) /i;

export type Secrets = readonly (string | undefined)[];

/** Makes a function that masks each secret in a text, also as JSON and URLs spell it. */
export function masker(secrets: Secrets): (text: string) => string {
  const spellings = secrets
    .map((secret = '') => secret.replace(SCHEME, ''))
    .filter((secret) => secret.length >= SHORTEST)
    .flatMap((secret) => [
      secret,
      JSON.stringify(secret).slice(1, -1),
      secret.replaceAll('/', '\\/'),
      encodeURI(secret.toWellFormed()),
      encodeURIComponent(secret.toWellFormed()),
      `${new URLSearchParams({ '': secret })}`.slice(1),
    ]);
  // The longest go first, so that a secret which holds a shorter one is masked whole.
  const ordered = [...new Set(spellings)].sort((a, b) => b.length - a.length);
  return (text) => ordered.reduce((masked, spelling) => masked.replaceAll(spelling, MASK), text);
}

/** Headers as they may be shown. One that has a secret's name or value is masked whole, however short it is. */
export function maskHeaders(headers: Record<string, string>, secrets: Secrets): Record<string, string> {
  const mask = masker(secrets);
  const shown = Object.entries(headers).map(([name, value]) => [
    name,
    isSecretName(name) || secrets.includes(value) ? (SCHEME.exec(value)?.[0] ?? '') + MASK : mask(value),
  ]);
  return Object.fromEntries(shown);
}

/** A body as it may be shown. A local server's key may be a plain word such as "ollama", which a prompt may hold. */
export function maskBody<T>(body: T, secrets: Secrets): T {
  return mapStrings(body, masker(secrets.filter((secret = '') => !/^[a-z]{1,12}$/i.test(secret))));
}

/** Masks what a server or a library may have echoed into an error. */
export function maskError(error: ProviderError, secrets: Secrets): void {
  const mask = masker(secrets);
  for (const field of ['message', 'stack', 'detail', 'code', 'param', 'requestId'] as const) {
    const value = error[field];
    if (value) error[field] = mask(value);
  }
}
