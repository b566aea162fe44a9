import { type Env, type ProfilePatch, ProviderError, type ProviderProfile } from '@hermes/provider-core';
import { type Expiring, TokenCache } from '@hermes/provider-core/hooks';
import { MASK } from '@hermes/provider-core/internal';
import { asString, isObject, parseJson } from '@hermes/provider-core/json';
import type { Section } from './section.js';

const TIMEOUT_SECONDS = 30;
const RENEWAL_MARGIN_MS = 60_000;
/** How long a key is kept when the command does not say when it expires. */
const DEFAULT_LIFETIME_MS = 15 * 60_000;

/** A `key_cmd`. It gives the key that the command printed, and runs it again when that expires or is `rejected`. */
export type KeyCommand = (rejected: boolean) => Promise<string>;

/** Runs a shell command and returns its output. Errors quote neither, since both may hold secrets. */
async function run(command: string, cwd: string, env: Env): Promise<string> {
  const { exec } = await import('node:child_process');
  const options = { cwd, env: { ...process.env, ...env }, timeout: TIMEOUT_SECONDS * 1000, windowsHide: true };
  return new Promise((resolve, reject) => {
    exec(command, { ...options, killSignal: 'SIGKILL' }, (error, stdout) => {
      if (!error) resolve(stdout);
      else if (typeof error.code === 'number') reject(new Error(`exited with code ${error.code}.`));
      else if (error.killed) reject(new Error(`did not finish in ${TIMEOUT_SECONDS} s.`));
      else reject(new Error(`failed (${error.code ?? error.signal}).`));
    }).stdin?.end();
  });
}

/** Reads a bare key, or JSON in the form that OAuth servers and the Azure and Databricks CLIs print. */
function parseOutput(output: string): Expiring<string> {
  const json = parseJson(output.trim());
  const fields = isObject(json) ? json : { access_token: output };
  const value = asString(fields.access_token ?? fields.accessToken)?.trim();
  if (!value) throw new Error(isObject(json) ? 'printed JSON with no access_token.' : 'printed nothing.');
  if (/[^!-~]/.test(value)) throw new Error('must print the key alone, on one line, or JSON with an access_token.');
  const now = Date.now();
  const stated = [now + Number(fields.expires_in) * 1000, Date.parse(String(fields.expiry ?? fields.expiresOn))];
  return { value, expiresAt: stated.find((time) => time > now) ?? now + DEFAULT_LIFETIME_MS };
}

export function readKeyCommand(section: Section): KeyCommand | undefined {
  const written = section.raw('key_cmd');
  const within = [section.key('key_cmd')];
  if (written === undefined) return undefined;
  if (typeof written !== 'string') return section.fail(within, 'must be one shell command. Put it in quotes.');
  // The shell fills in variables. If they were pasted into the command here, their values would run as code.
  const command = written.replace(/\$\{env:(\w+)\}/g, (_, name: string) => `\${${name}}`);
  const { folder, env } = section.source;
  const cache = new TokenCache<string>(RENEWAL_MARGIN_MS);
  const obtain = (): Promise<Expiring<string>> =>
    run(command, folder, env)
      .then(parseOutput)
      .catch((error: Error) => {
        throw new ProviderError('auth', section.describe(within, `${error.message} Run it yourself to see why.`));
      });
  return (rejected) => cache.get(obtain, rejected);
}

/**
 * The hooks that give a profile its key from a command. Dry runs and listings must run nothing, so the profile's key
 * is a placeholder, which `authorize` replaces when a request is really sent.
 */
export function keyCommandHooks(profile: ProviderProfile, command: KeyCommand): ProfilePatch {
  let latest: string[] = [];
  return {
    getApiKey: () => MASK,
    getSecrets: () => latest,
    async authorize(request, context) {
      // A key from the client's options or the command line wins.
      if (context.apiKey !== MASK) return profile.authorize?.(request, context);
      const apiKey = await command(context.rejected);
      latest = [apiKey];
      const own = await profile.authorize?.(request, { ...context, apiKey });
      return { ...own, token: own?.token ?? apiKey };
    },
  };
}
