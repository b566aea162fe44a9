import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { afterAll, beforeAll } from 'vitest';

const source = fileURLToPath(new URL('..', import.meta.url));
const top = realpathSync(mkdtempSync(join(tmpdir(), 'hermes-discovery-')));

/** Core as it is published. Every sandbox lies beneath it, so applications and plugins can import it. */
export const core = join(top, 'node_modules/@hermes/provider-core');

beforeAll(async () => {
  await build({
    entryPoints: ['index', 'node/index', 'discovery/discover', 'discovery/web'].map(
      (name) => `${source}src/${name}.ts`,
    ),
    outdir: join(core, 'dist'),
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    external: ['#discovery', 'yaml'],
  });
  cpSync(join(source, 'package.json'), join(core, 'package.json'));
  symlinkSync(realpathSync(join(source, 'node_modules/yaml')), join(top, 'node_modules/yaml'));
});
afterAll(() => rmSync(top, { recursive: true, force: true }));

export const CORE = `import { registerProvider, getProviderProfile, listProviders, extendProvider } from '@hermes/provider-core';`;

/** A module that exports a profile whose URL says where it came from, and that notes being imported. */
export const profileModule = (name, from, fields = {}) =>
  `(globalThis.imported ??= []).push('${from}');
  export default ${JSON.stringify({ name, baseUrl: `https://${from}.example`, ...fields })};`;

export const providerPackage = (folder, name, from, manifest = {}) => ({
  [`${folder}/package.json`]: {
    type: 'module',
    exports: { '.': { import: './main.js' } },
    hermes: { providers: [{ name }] },
    ...manifest,
  },
  [`${folder}/main.js`]: profileModule(name, from),
});

export const dependingOn = (...names) => ({
  name: 'app',
  dependencies: Object.fromEntries(names.map((name) => [name, '*'])),
});

/** A program with `vendor` bundled, that prints what `body` returns. `from` gives a provider's host, or its error. */
export const program = (body) => `
  import * as core from '@hermes/provider-core';
  const vendor = { name: 'vendor', aliases: ['v'], envVars: ['VENDOR_KEY'], baseUrl: 'https://bundled.example' };
  core.addBundledProviders([{ name: 'vendor', aliases: ['v'], package: 'bundle', load: async () => ({ default: vendor }) }]);
  const registry = core.defaultRegistry();
  const from = (name) => registry.get(name).then((p) => p?.getHostname().replace('.example', '') ?? 'unknown', (e) => e.kind + ': ' + e.message);
  console.log(JSON.stringify(await (async () => { ${body} })()));`;

/** A folder with these files in it. `{ link }` makes a symbolic link. Its `home` is HERMES_HOME. */
export function sandbox(files = {}) {
  const root = mkdtempSync(join(top, 'case-'));
  const path = (name) => join(root, name);
  function write(name, content) {
    mkdirSync(dirname(path(name)), { recursive: true });
    if (typeof content.link === 'string') symlinkSync(path(content.link), path(name));
    else writeFileSync(path(name), content.constructor === Object ? JSON.stringify(content) : content);
  }
  for (const [name, content] of Object.entries(files)) write(name, content);

  async function node(args, { cwd = '.', env = {} } = {}) {
    const options = { cwd: path(cwd), env: { ...process.env, HERMES_HOME: path('home'), ...env } };
    const { stdout, stderr } = await promisify(execFile)(process.execPath, args, options);
    return { result: JSON.parse(stdout), stderr };
  }

  async function run(body, { entry = 'app/main.mjs', ...options } = {}) {
    write(entry, program(body));
    return (await node([path(entry)], options)).result;
  }
  return { path, write, node, run };
}
