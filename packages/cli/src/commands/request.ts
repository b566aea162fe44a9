import type { BuiltRequest } from '@hermes/provider-client';
import type { ProviderProfile } from '@hermes/provider-core';
import { MASK } from '@hermes/provider-core/internal';
import { connectModel } from '../connect.js';
import { credentialOf } from '../credential.js';
import { type PromptFlags, readRequest } from '../input/prompt.js';
import { printAdjustments } from '../request/adjustments.js';
import { curlCommand } from '../request/curl.js';
import { loadSetup, type Setup } from '../setup.js';
import { note, stderr, stdout, warn } from '../terminal/screen.js';
import { variableName } from '../variable-name.js';

interface RequestFlags extends PromptFlags {
  curl?: boolean;
  stream?: boolean;
}

function printHttp({ method, url, headers, body, adjustments }: BuiltRequest): void {
  stdout.line(['bold', `${method} ${url}`]);
  for (const [name, value] of Object.entries(headers)) stdout.line(['dim', `${name}: `], value);
  stdout.line();
  stdout.json(body);
  stdout.line('\n', ['bold', adjustments.length > 0 ? 'Adjustments' : 'No adjustments']);
  printAdjustments(stdout, adjustments);
}

async function printCurl(
  setup: Setup,
  profile: ProviderProfile,
  masked: BuiltRequest,
  revealed: BuiltRequest,
): Promise<void> {
  const { env, credentials } = setup;
  const { variable = variableName(`${profile.name}_API_KEY`), from } = await credentialOf(setup, profile);
  const keys = [
    MASK,
    profile.getApiKey?.(env),
    env[variable]?.trim(),
    from === 'saved' && (await credentials.peek(profile)),
  ].flat();
  const toExport = new Map<string, string>();
  const command = curlCommand(masked, revealed, (secret, header) => {
    const holder = [variable, ...Object.keys(env)].find(
      (name) => /^[A-Z_]\w*$/i.test(name) && env[name]?.trim() === secret,
    );
    const isKey = keys.includes(secret);
    const name = holder ?? (isKey ? variable : variableName(header ?? `URL_SECRET_${toExport.size + 1}`));
    if (process.env[name]?.trim() !== secret)
      toExport.set(name, isKey ? 'the key' : `the secret in ${header ?? 'the URL'}`);
    return name;
  });
  stdout.line(command);
  printAdjustments(stderr, masked.adjustments);
  for (const [name, what] of toExport) note(`Export ${name} with ${what} before you run this.`);
  if (profile.authorize)
    warn(`${profile.name} may sign each call or fetch a token for it, which this command does not do.`);
}

export async function request(words: string[], flags: RequestFlags): Promise<void> {
  const setup = await loadSetup();
  const { request: body, stream } = await readRequest(words, flags);
  const { client, profile, model } = await connectModel(setup, flags.model ?? body.model, flags);
  const build = (revealSecrets: boolean): Promise<BuiltRequest> =>
    client.buildRequest({ ...body, model }, { stream: flags.stream || stream, revealSecrets });
  const built = await build(false);
  if (flags.curl) await printCurl(setup, profile, built, await build(true));
  else if (flags.json) stdout.json(built);
  else printHttp(built);
}
