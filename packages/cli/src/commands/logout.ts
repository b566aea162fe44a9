import { credentialOf } from '../credential.js';
import { loadSetup, requireProfile } from '../setup.js';
import { done, note, warn } from '../terminal/screen.js';

export async function logout(asked: string): Promise<void> {
  const setup = await loadSetup();
  const { credentials, registry } = setup;
  // A credential outlives its provider, which may be broken or gone.
  const isSaved = (await credentials.list()).some(({ provider }) => provider === asked.toLowerCase());
  const profile = isSaved ? await registry.get(asked).catch(() => undefined) : await requireProfile(setup, asked);
  const name = isSaved || !profile ? asked : profile.name;
  if (await credentials.remove(name)) done(`Removed the saved credential of ${name}.`);
  else note(`Nothing is saved for ${name}.`);
  const { from, variable } = profile ? await credentialOf(setup, profile) : {};
  if (from === 'environment') warn(`${name} still has a key in ${variable}. Unset it, or take it out of .env.`);
  if (from === 'config') warn(`${name} still has a key in its settings. Remove api_key there.`);
}
