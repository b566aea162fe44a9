import type { HttpRequest, ProviderError } from '@hermes/provider-core';

export const MASK = '***';

const SECRET_NAME = /key|token|secret|auth(?!-?type)|cookie|signature|passw|credential|^sig$/i;
/** Shorter values, such as the "x" that local servers take, would mask ordinary words. */
const SHORTEST = 6;

/** Whether a header or query parameter of this name holds a secret. */
export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name);
}

/** The secret values in a request's headers and query. */
export function secretsOf({ url, headers }: HttpRequest): string[] {
  const fields = [...Object.entries(headers), ...new URL(url).searchParams];
  return fields.filter(([name]) => isSecretName(name)).map(([, value]) => value.replace(/^(Bearer|Basic) /i, ''));
}

/** Masks each secret, also as JSON and URLs spell it. */
export function redact(text: string, secrets: readonly (string | undefined)[]): string {
  return secrets
    .filter((secret): secret is string => secret !== undefined && secret.length >= SHORTEST)
    .flatMap((secret) => [
      secret,
      JSON.stringify(secret).slice(1, -1),
      secret.replaceAll('/', '\\/'),
      encodeURIComponent(secret.toWellFormed()),
    ])
    .reduce((masked, spelling) => masked.replaceAll(spelling, MASK), text);
}

/** Masks what a server or a library may have echoed into an error. */
export function redactError(error: ProviderError, secrets: readonly (string | undefined)[]): void {
  for (const field of ['message', 'stack', 'detail', 'code', 'requestId'] as const) {
    const value = error[field];
    if (value) error[field] = redact(value, secrets);
  }
}
