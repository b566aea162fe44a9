/** What stands in place of a secret. */
export const MASK = '***';

const SECRET_NAME =
  /(?<!cache[-_]?)key|token(?!s|izer)|secret|auth(?!-?type)|cookie|signature|passw|credential|jwt|assertion|^(sig|code)$/i;

/** Whether a header, query parameter or body field of this name holds a secret. */
export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name);
}
