import { exportsOf, looksLikeProfile } from './code-plugins.js';
import { declare } from './declaration.js';
import { importPlugin } from './importer.js';
import { namesIn } from './names-in.js';
import { markBroken, type Plugin, type PluginCode } from './plugin.js';

/** Imports a plugin that has no manifest, and declares whatever it exports or registers. */
export async function openPlugin(plugin: Plugin, code: PluginCode): Promise<void> {
  const name = code.name ?? '';
  await importPlugin(plugin, code, ({ exports, registered, failure }) => {
    const { default: main = [], ...named } = exportsOf(exports);
    const declarations = new Set([main, registered, Object.values(named).filter(looksLikeProfile)].flat());
    if (failure || declarations.size === 0) {
      const names = [name, ...registered.map((profile) => profile.name), ...(code.files ?? []).flatMap(namesIn)];
      markBroken(plugin, failure ? failure.error : 'it neither exports nor registers a provider profile.', names);
    } else for (const declaration of declarations) declare(plugin, declaration, name);
  });
}
