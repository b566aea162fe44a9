// Applications as users make them: the packages come from the git URL, and a dependency sends Kimi to a company proxy.
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { startServer as startScripted } from '@hermes/provider-testkit';
import { build } from 'esbuild';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startServer, stopServers } from '../../scripts/loopback-server.mjs';
import { yarnFolder } from '../../scripts/peers.mjs';
import { root } from '../../scripts/workspace.mjs';
import { install, newFolder, run, writeFiles } from './support/commands.js';
import { chatProgram, copyOfRepository, kimiAt, newApp } from './support/packages.js';
import { askWorker, bundleWorker } from './support/worker.js';

const proxy = await startScripted(['Through the proxy']);
afterAll(() => Promise.all([proxy.close(), stopServers()]));

const THROUGH_PROXY = { text: 'Through the proxy', provider: 'kimi-coding' };
const KEY = { KIMI_API_KEY: 'test-key' };
const CHAT = chatProgram('@hermes/providers-all');
const LINK = ['node_modules/.bin/hermes-providers', 'link'];
const manualBlock = (page, language, text) =>
  [...readFileSync(join(root, 'docs', page), 'utf8').matchAll(/^```(\w+)\n(.*?)^```/gms)].find(
    ([, kind, code]) => kind === language && code.includes(text),
  )[2];
const chat = async (cwd, node = [process.execPath], file = 'chat.js', env = KEY) =>
  JSON.parse(await run(cwd, [...node, file, 'kimi:kimi-k2.6'], env));

let fromGit: string;
let override: string;

/** What `npx git+URL install` runs, without building the repository once more. */
const installPackages = (app, names, env) =>
  install(app, [join(fromGit, 'node_modules/.bin/hermes-providers'), 'install', ...names], env);

async function appWithOverride(manifest, files, names = [], env = {}) {
  const dependencies = { 'hermes-provider-kimi': 'file:./override.tgz', ...manifest.dependencies };
  const app = newFolder({ 'package.json': { name: 'app', private: true, ...manifest, dependencies }, ...files });
  cpSync(override, join(app, 'override.tgz'));
  await installPackages(app, names, env);
  return app;
}

beforeAll(async () => {
  fromGit = await newApp([`git+file://${await copyOfRepository()}`], {
    'chat.js': chatProgram('hermes-providers'),
    'parts.js':
      "for (const part of ['models', 'otel', 'redis']) await import('hermes-providers/' + part);" +
      "console.log(typeof (await import('hermes-providers/config')).loadConfig);",
  });
  const hermes = { providers: [{ name: 'kimi-coding', aliases: ['kimi'] }] };
  const folder = newFolder({
    'package.json': { name: 'hermes-provider-kimi', version: '1.0.0', type: 'module', exports: './index.js', hermes },
    'index.js': `export default { extends: 'kimi', baseUrl: '${proxy.url}' };`,
  });
  override = join(folder, (await run(folder, ['npm', 'pack', '--silent'])).trim());
});

test('the git URL as a dependency gives a working command, and the library as hermes-providers', async () => {
  expect(await chat(fromGit, undefined, undefined, kimiAt(proxy))).toEqual(THROUGH_PROXY);
  expect(await run(fromGit, [process.execPath, 'parts.js'])).toBe('function\n');
  const command = ['node_modules/.bin/hermes-providers', 'chat', '-m', 'kimi:kimi-k2.6', 'Hi'];
  expect(await run(fromGit, command, kimiAt(proxy))).toBe('Through the proxy\n');
});

describe('the install command', () => {
  test('installs only what is asked for, and the result survives npm ci', async () => {
    const app = newFolder({ 'chat.js': chatProgram('@hermes/provider-client') });
    await installPackages(app, ['client', '@hermes/provider-kimi']);
    await install(app, ['npm', 'ci']);
    const installed = readdirSync(join(app, 'node_modules/@hermes'));
    expect(installed).toEqual(['provider-client', 'provider-core', 'provider-kimi', 'provider-models']);
    expect(await chat(app, undefined, undefined, kimiAt(proxy))).toEqual(THROUGH_PROXY);
  });

  test('leaves package.json as it was when a name is wrong or the package manager fails', async () => {
    const manifest = '{\r\n\t"dependencies": { "gone": "file:./gone.tgz" }\r\n}';
    const app = newFolder({ 'package.json': manifest });
    await expect(installPackages(app, ['gatewy'])).rejects.toThrow(/Did you mean.*gateway/);
    await expect(installPackages(app, ['core'])).rejects.toThrow(/npm install failed/);
    expect(readFileSync(join(app, 'package.json'), 'utf8')).toBe(manifest);
  });

  test.each([
    ['npm', { 'package.json': { private: true, workspaces: ['apps/*'] } }],
    ['pnpm', { 'package.json': { private: true }, 'pnpm-workspace.yaml': 'packages: [apps/*]' }],
  ])('serves two members of a workspace under %s', async (_, files) => {
    const workspace = newFolder({
      ...files,
      'apps/a/package.json': { name: 'a', type: 'module' },
      'apps/a/chat.js': CHAT,
      'apps/b/package.json': { name: 'b' },
    });
    await installPackages(join(workspace, 'apps/a'), ['all']);
    await installPackages(join(workspace, 'apps/b'), ['config', 'catalog']);
    expect(await chat(join(workspace, 'apps/a'), undefined, undefined, kimiAt(proxy))).toEqual(THROUGH_PROXY);
  });

  test("makes every import in the manual work, and runs the manual's examples that need no vendor", async () => {
    const pages = readdirSync(join(root, 'docs')).map((page) => readFileSync(join(root, 'docs', page), 'utf8'));
    const imports = [
      ...new Set(pages.flatMap((text) => [...text.matchAll(/^import .*'(@hermes\/[^']+)';$/gm)].map(([line]) => line))),
    ];
    const values = imports.filter((line) => !line.startsWith('import type'));
    const app = newFolder();
    await installPackages(app, [...new Set(values.map((line) => line.split("'")[1]))]);
    const examples = [
      ...values,
      manualBlock('testing.md', 'ts', 'startServer'),
      manualBlock('discovery.md', 'ts', 'registerProvider'),
      manualBlock('writing-a-protocol.md', 'ts', 'buildRequest'),
    ];
    for (const [i, code] of examples.entries()) {
      const tsconfigRaw = { compilerOptions: { verbatimModuleSyntax: true } };
      await build({ stdin: { contents: code, loader: 'ts' }, tsconfigRaw, outfile: join(app, `example-${i}.js`) });
    }
    writeFiles(app, {
      'all.js': `for (let i = 0; i < ${examples.length}; i++) await import(\`./example-\${i}.js\`);\nconsole.log('ran');`,
    });
    expect(values.length).toBeGreaterThan(15);
    expect(await run(app, [process.execPath, 'all.js'])).toMatch(/It is raining\. 2.*Hello.*seed.*ran\n$/s);
  });
});

test("Yarn Plug'n'Play applies the override, and the command works under it", async () => {
  const env = {
    PATH: yarnFolder() + delimiter + process.env.PATH,
    YARN_NPM_REGISTRY_SERVER: (await run(root, ['npm', 'config', 'get', 'registry'])).trim(),
    YARN_ENABLE_TELEMETRY: 'false',
    YARN_GLOBAL_FOLDER: newFolder(),
  };
  const app = await appWithOverride({ type: 'module' }, { 'yarn.lock': '', 'chat.js': CHAT }, [], env);
  expect([existsSync(join(app, '.pnp.cjs')), existsSync(join(app, 'node_modules'))]).toEqual([true, false]);
  expect(await chat(app, ['yarn', 'node'], 'chat.js', { ...env, ...KEY })).toEqual(THROUGH_PROXY);
  expect(await run(app, ['yarn', 'hermes-providers', 'link'], env)).toBe('');
  expect(readFileSync(join(app, 'hermes-providers.js'), 'utf8')).toContain('import("hermes-provider-kimi")');
});

describe('a bundle that is copied elsewhere', () => {
  let app: string;
  beforeAll(async () => {
    app = await appWithOverride({ type: 'module' }, {});
    await run(app, LINK);
  });

  async function bundled(imports, format) {
    const folder = newFolder();
    const [, library, body] = /(import.*?;)(.*)/s.exec(CHAT);
    const stdin = { contents: `${imports}${library}(async () => {${body}})();`, resolveDir: app };
    const outfile = join(folder, format === 'esm' ? 'chat.mjs' : 'chat.cjs');
    await build({ stdin, bundle: true, platform: 'node', format, outfile, logLevel: 'error' });
    return [folder, outfile];
  }

  test.each(['esm', 'cjs'])('applies the linked override as %s, with no banner', async (format) => {
    const [folder, file] = await bundled("import './hermes-providers.js';", format);
    expect(await chat(folder, undefined, file)).toEqual(THROUGH_PROXY);
  });

  test('fails the name when it has package.json but not the linked file', async () => {
    const [folder, file] = await bundled('', 'esm');
    cpSync(join(app, 'package.json'), join(folder, 'package.json'));
    await expect(chat(folder, undefined, file)).rejects.toThrow(/hermes-providers link/);
  });

  test('applies it in workerd, with every bundled provider and no Node import', async () => {
    const { code, imports } = await bundleWorker(
      app,
      "import './hermes-providers.js';\nimport { createClient } from '@hermes/providers-all';",
    );
    expect(imports).toEqual([]);
    expect(JSON.parse(await askWorker(code, KEY))).toEqual(THROUGH_PROXY);
  });
});

test("Next's standalone output applies the linked override, and fails the name without it", async () => {
  const route = (imports) => `${imports}
    import { createClient } from '@hermes/providers-all';
    export const POST = () => createClient()
      .chat({ model: 'kimi:kimi-k2.6', messages: [{ role: 'user', content: 'Hi' }] })
      .then(({ text, provider }) => Response.json({ text, provider }), ({ message }) => Response.json({ message }));`;
  const app = await appWithOverride(
    { dependencies: { next: '16.5.3', react: '19.3.1', 'react-dom': '19.3.1' } },
    {
      'next.config.mjs': "export default { output: 'standalone', experimental: { preloadEntriesOnStart: false } };",
      'app/ready/route.js': "export const GET = () => new Response('ready');",
      'app/unlinked/route.js': route(''),
      'app/linked/route.js': route("import '../../hermes-providers.js';"),
    },
  );
  await run(app, LINK);
  const log = await run(app, ['bash', '-c', 'node_modules/.bin/next build 2>&1'], { NEXT_TELEMETRY_DISABLED: '1' });
  expect(log).not.toMatch(/warning|not found/i);
  const deployed = newFolder();
  cpSync(join(app, '.next/standalone'), deployed, { recursive: true, verbatimSymlinks: true });
  const url = await startServer('/ready', (port) => ({
    command: process.execPath,
    args: [join(deployed, 'server.js')],
    env: {
      ...KEY,
      NODE_OPTIONS: process.env.NODE_OPTIONS,
      HERMES_HOME: process.env.HERMES_HOME,
      PORT: String(port),
      HOSTNAME: '127.0.0.1',
    },
  }));
  const post = async (path) => (await fetch(url + path, { method: 'POST' })).json();
  expect((await post('/unlinked')).message).toContain('hermes-providers link');
  expect(await post('/linked')).toEqual(THROUGH_PROXY);
});

test("Jest applies the override, with the manual's settings", async () => {
  const app = await appWithOverride(
    { type: 'module', ...JSON.parse(manualBlock('installing.md', 'json', 'jest')), dependencies: { jest: '30.5.2' } },
    {
      'common.test.cjs': `
        test('loads', async () => {
          const { getProviderProfile } = await import('@hermes/providers-all');
          expect((await getProviderProfile('kimi')).baseUrl).toBe('${proxy.url}');
        });`,
      'chat.test.js': `
        import { createClient } from '@hermes/providers-all';
        test('chats', async () => {
          const { text } = await createClient().chat({ model: 'kimi:kimi-k2.6', messages: [{ role: 'user', content: 'Hi' }] });
          expect(text).toBe('Through the proxy');
        });`,
    },
    ['all'],
  );
  const { numPassedTests } = JSON.parse(await run(app, ['npm', '--silent', 'test', '--', '--json'], KEY));
  expect(numPassedTests).toBe(2);
});
