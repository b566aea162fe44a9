import { refuse } from '../failure.js';
import { isInteractive } from '../input/stdin.js';
import { logIn } from '../log-in.js';
import { loadSetup, requireProfile } from '../setup.js';

export async function login(name: string | undefined, flags: { withKey?: boolean }, extra: string[]): Promise<void> {
  if (extra.length > 0)
    refuse('A key is never taken as an argument, where others can see it. Pipe it in, or type it when asked.');
  if (!name && !isInteractive()) refuse('Name the provider, as in "hermes-providers login kimi < key.txt".');
  const setup = await loadSetup();
  const profile = name
    ? await requireProfile(setup, name)
    : await (await import('../choose-provider.js')).chooseProvider(setup);
  await logIn(setup, profile, flags.withKey);
}
