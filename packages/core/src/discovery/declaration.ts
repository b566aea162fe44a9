import { messageOf } from '../errors.js';
import { asObject, asString, isObject } from '../json.js';
import { defineProvider, hostnamesOf } from '../profile/define.js';
import { extendProvider } from '../profile/extend.js';
import type { ProfileInput, ProfilePatch, ProviderProfile } from '../profile/types.js';
import { validateProfile } from '../profile/validate.js';
import type { Candidate } from '../registry/candidates.js';
import { hostnameOf } from '../url.js';
import { markBroken, type Plugin } from './plugin.js';

type Claim = Omit<Candidate, 'source'>;

function patchClaim(target: string, patch: ProfilePatch): Claim {
  validateProfile(patch, target);
  const renamed = patch.name && patch.name.toLowerCase() !== target.toLowerCase();
  const results = new WeakMap<ProviderProfile, ProviderProfile>();
  return {
    name: patch.name ?? target,
    followsAlias: !renamed,
    aliases: patch.aliases,
    hostnames: patch.hostnames ?? (renamed && patch.baseUrl ? [hostnameOf(patch.baseUrl)] : undefined),
    async load(findBase) {
      const base = await findBase(target);
      if (!base) throw new Error(`it extends "${target}", which is not installed. Install it, or correct the name.`);
      if (!results.has(base)) results.set(base, extendProvider(base, renamed ? patch : { ...patch, name: base.name }));
      return results.get(base) as ProviderProfile;
    },
  };
}

/** The claim made by a profile, or by a plain object that is one or `extends` one. It throws if that is invalid. */
export function claimOf(declaration: unknown): Claim {
  if (isObject(declaration) && 'extends' in declaration) {
    const { extends: target, ...patch } = declaration;
    if (typeof target === 'string' && target) return patchClaim(target, patch);
    throw new Error('extends must be the name of a provider.');
  }
  const profile = defineProvider(declaration as ProfileInput);
  return { name: profile.name, aliases: profile.aliases, hostnames: hostnamesOf(profile), load: async () => profile };
}

/**
 * Adds a declaration to a plugin's claims. An invalid one still claims its names, or else `fallbackName`.
 * `place` says where the field that a message is about was written.
 */
export function declare(
  plugin: Plugin,
  declaration: unknown,
  fallbackName: string,
  place?: (field: string[]) => string,
): void {
  try {
    plugin.candidates.push({ ...claimOf(declaration), source: plugin.source, tier: plugin.tier });
  } catch (error) {
    const { name, extends: target, aliases } = asObject(declaration);
    const names = [asString(name) || [target, fallbackName], aliases].flat().map(asString).filter(Boolean);
    const message = messageOf(error);
    const field = /(?:: |^)(\S+) (?:must|is) /.exec(message)?.[1]?.match(/[^.[\]]+/g) ?? [];
    markBroken(plugin, place ? `${place(field)}: ${message}` : message, names);
  }
}
