import { type ErrorKind, ProviderError } from '@hermes/provider-core';
import { messageOf } from '@hermes/provider-core/hooks';
import { EXIT, Interrupted } from './exit.js';
import { stderr } from './terminal/screen.js';

const FIXES: Partial<Record<ErrorKind, string>> = {
  auth: 'Check the key with "hermes-providers doctor NAME", or save another with "hermes-providers login NAME".',
  permission: 'Check that this key may use this model.',
  billing: "Check the account's balance and plan.",
  rate_limit: 'Wait and try again, or add fallback_providers to config.yaml.',
  overloaded: 'Try again later.',
  server: 'Try again later.',
  timeout: 'Check that the server is running and can be reached from here.',
  network: 'Check that the server is running, and that the base URL and any proxy are right.',
  invalid_response: 'Check the base URL and the API mode.',
  context_overflow: 'Send less, or choose a model with a larger context.',
  model_not_found: 'See the models with "hermes-providers models NAME".',
};

function fixFor({ kind, status, code, provider = '<provider>' }: ProviderError): string | undefined {
  if (kind === 'network' && /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/.test(code ?? ''))
    return "If you trust the server, name its authority's PEM file in the endpoint's ssl_ca_cert in config.yaml.";
  if ((status === 404 || status === 405) && kind !== 'model_not_found') {
    return 'Check the base URL, which for most servers ends in /v1, and the API mode.';
  }
  // `login` saves no key for a provider that stands for any URL.
  if (kind === 'auth' && provider === 'custom')
    return "Name the key's variable with --key-env, or key_env in config.yaml.";
  return FIXES[kind]?.replaceAll('NAME', () => provider);
}

/** Refuses the user's input or settings. */
export function refuse(message: string): never {
  throw new ProviderError('config', message);
}

/** The library's advice names its own options, where a user of the command has flags, commands and settings. */
function inCommandTerms({ message, provider = '<provider>', status }: ProviderError): string {
  if (status !== undefined && status >= 400) return message;
  const login = `run "hermes-providers login ${provider}"`;
  return (
    message.includes(login) ? message.replace(', or pass apiKey', '') : message.replace('pass apiKey', () => login)
  )
    .replace(/(?<=[Pp]ass )baseUrl/, '--base-url')
    .replace(/ or providerOptions\.\w+|providerOptions\.\w+ or /, '')
    .replace(', or set the provider option', '')
    .replace(/idleTimeoutMs \((\d+ ms)\)\. Raise that option.*/, '$1.')
    .replace(/timeoutMs \((\d+ ms)\)\. Raise that option/, '$1. Raise request_timeout_seconds in config.yaml');
}

/** What happened and, where the message does not already say so, what to do. */
export function describeFailure(error: unknown): { message: string; fix?: string } {
  if (error instanceof TypeError || error instanceof ReferenceError)
    return { message: error.message, fix: 'Set HERMES_DEBUG=1 to see where in the code this happened.' };
  if (!(error instanceof ProviderError)) return { message: messageOf(error) };
  const { kind, status, provider, detail } = error;
  const message = inCommandTerms(error);
  if (wasRefused(error)) return { message };
  const cause = [kind, status && `HTTP ${status}`].filter(Boolean).join(', ');
  return {
    message: `${provider ? `${provider}: ` : ''}${message}${detail ? ` ${detail}` : ''} (${cause})`,
    fix: fixFor(error),
  };
}

function wasRefused({ kind, status }: ProviderError): boolean {
  return kind === 'config' || (kind === 'bad_request' && status === undefined);
}

/** Prints a failure, and returns its exit code. */
export function reportFailure(error: unknown): number {
  if (error instanceof Interrupted) return EXIT.interrupted;
  const { message, fix } = describeFailure(error);
  stderr.item(['red', 'error:'], message);
  if (fix) stderr.item('      ', fix);
  if (process.env.HERMES_DEBUG && error instanceof Error) stderr.line(['dim', error.stack ?? '']);
  if (!(error instanceof ProviderError)) return EXIT.failed;
  if (wasRefused(error)) return EXIT.usage;
  return error.kind === 'auth' ? EXIT.auth : EXIT.failed;
}
