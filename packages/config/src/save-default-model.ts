import { accessSync, constants, readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { type JsonObject, ProviderError } from '@hermes/provider-core';
import { messageOf } from '@hermes/provider-core/hooks';
import { asObject } from '@hermes/provider-core/json';
import { writeTextFile } from '@hermes/provider-core/node';
import type { Document } from 'yaml';
import { MODEL_KEYS, readDefaultModel } from './default-model.js';
import type { ConfigOptions } from './options.js';
import { identify } from './providers.js';
import { settingOf } from './section.js';
import { openSettings, parseConfig, type Settings } from './settings.js';

const BOM = '\uFEFF';

/** The new `model` section. A new provider does not inherit the old one's settings, nor a new model its `context_length`. */
async function nextSection({ root, providers }: Settings, provider: string, model: string): Promise<JsonObject> {
  const previous = await readDefaultModel(providers, root);
  const same = previous?.identity.name === (await identify(providers, provider)).name;
  const chosen: JsonObject = { provider, default: model };
  const kept = Object.entries(asObject(root.raw('model'))).flatMap(([key, value]) => {
    const setting = settingOf(key, MODEL_KEYS);
    if (setting && setting in chosen) return [[key, chosen[setting]] as const];
    const applies = same && (setting !== 'context_length' || previous?.model === model);
    return applies || setting === 'aliases' || !setting || !value ? [[key, value] as const] : [];
  });
  const missing = Object.entries(chosen).filter(([name]) => !kept.some(([key]) => settingOf(key, MODEL_KEYS) === name));
  return Object.fromEntries([...missing, ...kept]);
}

function write({ file, text: before }: Settings, text: string): void {
  try {
    if (before === undefined) writeTextFile(file, text, 0o600);
    else {
      accessSync(file, constants.W_OK);
      writeTextFile(file, readFileSync(file, 'utf8').startsWith(BOM) ? BOM + text : text);
    }
  } catch (error) {
    throw new ProviderError('config', `Cannot save ${file}: ${messageOf(error)}`);
  }
}

/**
 * Saves the default model in `config.yaml`, atomically, and returns the file's path. The rest of the file stays as
 * it is. When the provider changes, the old one's `base_url`, key and headers in `model` become comments.
 */
export async function saveDefaultModel(provider: string, model: string, options: ConfigOptions = {}): Promise<string> {
  if (![provider, model].every((name) => typeof name === 'string' && name.trim() && !/\p{Cc}|\$\{/u.test(name))) {
    throw new ProviderError('config', 'A default needs a provider and a model, each one line of text without "${".');
  }
  const settings = await openSettings(options);
  const { file, text = '', root } = settings;
  const section = root.key('model');
  const value = await nextSection(settings, provider, model);
  const { editModel } = await import('./edit-model.js');
  const before = await parseConfig(text, file);
  const edited = editModel(text, before.document as Document, { section, value });

  const after = await parseConfig(edited, file).catch(() => undefined);
  if (!isDeepStrictEqual(after?.value, { ...asObject(before.value), [section]: value })) {
    const fix = `Set model.provider to ${provider} and model.default to ${model} by hand.`;
    throw new ProviderError('config', `${file} was left alone: saving would have changed other settings too. ${fix}`);
  }
  write(settings, edited);
  return file;
}
