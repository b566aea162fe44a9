import { ProviderError } from '../errors.js';
import type { Registry } from './types.js';

/** Splits `provider:model`. A provider's name may hold one colon (`custom:work`), and the model any number. */
export async function splitModel(
  { registry }: { registry: Pick<Registry, 'get' | 'entries'> },
  text: string,
): Promise<[provider: string, model: string]> {
  const first = text.indexOf(':');
  const second = text.indexOf(':', first + 1);
  const at = second > 0 && (await registry.get(text.slice(0, second))) ? second : first;
  if (at < 1 || at === text.length - 1) {
    throw new ProviderError('config', `Write the model "${text}" as "provider:model", or set the provider option.`);
  }
  return [text.slice(0, at), text.slice(at + 1)];
}
