// Installs the packages that model facts are read from, and reads their data. Facts are taken from them, never code.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { npmFolder } from '../outside.mjs';

const PINNED = {
  '@ai-sdk/amazon-bedrock': '5.0.152',
  '@ai-sdk/anthropic': '4.0.129',
  '@ai-sdk/deepseek': '3.0.94',
  '@ai-sdk/google': '4.0.137',
  '@ai-sdk/mistral': '4.0.93',
  '@ai-sdk/openai': '4.0.145',
  '@ai-sdk/xai': '5.0.43',
  '@earendil-works/pi-ai': '1.12.0',
};

const latestOf = (name) => execFileSync('npm', ['view', name, 'dist-tags.latest'], { encoding: 'utf8' }).trim();

/** Installs the sources at their pinned or latest versions, and gives functions that read them. */
export function openSources({ latest }) {
  const versions = latest ? Object.fromEntries(Object.keys(PINNED).map((name) => [name, latestOf(name)])) : PINNED;
  const modules = join(npmFolder('model-sources', versions), 'node_modules');
  const read = (path) => readFileSync(join(modules, path), 'utf8');
  return {
    versions,
    /** pi-ai's chat models at one host. */
    piModels(host) {
      const byApi = JSON.parse(read(`@earendil-works/pi-ai/dist/providers/data/${host}.json`));
      return Object.values(byApi).flatMap((models) => Object.values(models).filter(({ type }) => type === 'chat'));
    },
    /** The rows of an AI SDK catalog by model id. They are not exported, so the file is run up to the table's end. */
    catalog(vendor, table) {
      const { code } = transformSync(read(`@ai-sdk/${vendor}/src/${vendor}-model-catalog.ts`), { loader: 'ts' });
      const start = code.indexOf(`const ${table} = {`);
      if (start < 0) throw new Error(`@ai-sdk/${vendor} no longer has a table named ${table}.`);
      const head = code.slice(0, code.indexOf('\n};', start) + 3).replace(/^import [^;]*;|^export /gm, '');
      return new Function(`${head}\nreturn ${table};`)();
    },
  };
}
