import { parseYaml } from '@hermes/provider-core/node';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CORE, profileModule, program, sandbox } from './discovery-sandbox.js';

const folder = 'home/plugins/model-providers';
const proxy = 'profile:\n  extends: V\n  baseUrl: https://proxy.example\n';

describe.concurrent('YAML plugins', () => {
  it('patch the provider behind an alias, however the file was saved', async () => {
    const text =
      `\uFEFFkind: Model-Provider\n\n${proxy}  defaultHeaders: { X-Version: 1.10 }\n  DefaultMaxTokens:\u00a0"9"\n`.replaceAll(
        '\n',
        '\r\n',
      );
    const profile = await sandbox({ [`${folder}/p/plugin.yaml`]: text }).run(`return registry.get('vendor')`);
    expect(profile).toMatchObject({
      name: 'vendor',
      baseUrl: 'https://proxy.example',
      envVars: ['VENDOR_KEY'],
      defaultMaxTokens: 9,
      defaultHeaders: { 'X-Version': '1.10' },
    });
  });

  it('extend each other across layers, and a new name on a new host gets no key', async () => {
    const box = sandbox({
      [`${folder}/a/plugin.yaml`]: proxy,
      [`${folder}/b/plugin.yaml`]: 'profile: { name: team, extends: vendor }',
      'home/providers/c.yaml': 'extends: vendor\ndefaultMaxTokens: 7',
      'home/providers/d.yml': 'name: away\nextends: team\nbaseUrl: https://away.example',
    });
    expect(await box.run(`return registry.list()`)).toMatchObject([
      { name: 'away', defaultMaxTokens: 7, envVars: [] },
      { name: 'team', defaultMaxTokens: 7, baseUrl: 'https://proxy.example' },
      { name: 'vendor', defaultMaxTokens: 7, baseUrl: 'https://proxy.example' },
    ]);
  });

  it('fail, and do not hang, when they extend each other in a circle', async () => {
    const box = sandbox({
      'home/providers/a.yaml': '{ name: a, extends: b }',
      'home/providers/b.yaml': '{ name: b, extends: a }',
    });
    expect(await box.run(`return from('a')`)).toMatch(/^config: .*extends "a"/);
  });

  it('conflict when two in one layer patch one provider', async () => {
    const box = sandbox({
      [`${folder}/a/plugin.yaml`]: proxy,
      [`${folder}/b/plugin.yaml`]: 'profile: { name: vendor }',
    });
    expect(await box.run(`return from('v')`)).toMatch(/both claim "vendor"/);
  });

  it.each([
    ['broken YAML', `${proxy} oops: [`, /plugin\.yaml:4:\d+: invalid YAML/],
    ['a misspelt field', `${proxy}  envVar: [A]`, /plugin\.yaml:4:3: .*Did you mean "envVars"/],
    ['a misspelt section', proxy.replace('profile', 'profle'), /plugin\.yaml:1:1: .*Did you mean "profile"/],
    ['a repeated key', `${proxy}  baseUrl: https://b.example`, /plugin\.yaml:4:3: .*twice/],
    ['UTF-16', Buffer.from(`\uFEFF${proxy}`, 'utf16le'), /Save it as UTF-8/],
  ])('with %s block their provider and no other', async (_, text, message) => {
    const box = sandbox({
      [`${folder}/corp/plugin.yaml`]: text,
      'home/providers/ok.yaml': 'baseUrl: https://ok.example',
      'main.mjs': program(`return [await from('vendor'), await from('ok'), (await registry.failures()).length]`),
    });
    const { result, stderr } = await box.node(['main.mjs']);
    expect(result).toEqual([expect.stringMatching(message), 'ok', 1]);
    expect(stderr).toMatch(message);
  });

  it('that are invalid under a new name leave their base alone', async () => {
    const box = sandbox({ 'home/providers/x.yaml': '{ name: corp, extends: vendor, baseUrl: 5 }' });
    expect(await box.run(`return [await from('corp'), await from('v')]`)).toEqual([
      expect.stringMatching(/baseUrl must be/),
      'bundled',
    ]);
  });

  it('share their folders with Python plugins', async () => {
    const box = sandbox({
      [`${folder}/vendor/plugin.yaml`]: 'name: vendor\nkind: model-provider',
      [`${folder}/vendor/__init__.py`]: '',
      'home/providers/vendor.py': '',
    });
    expect(await box.run(`return [await from('vendor'), await registry.failures()]`)).toEqual(['bundled', []]);
  });
});

describe.concurrent('code plugins', () => {
  it('in a folder are imported on demand if they list their providers, and at once if not', async () => {
    const box = sandbox({
      [`${folder}/lazy/plugin.yaml`]: 'providers: [{ name: lazy, aliases: [l], hostnames: [Lazy.example] }]',
      [`${folder}/lazy/index.mjs`]: profileModule('lazy', 'lazy'),
      [`${folder}/eager/plugin.yaml`]: 'name: anything',
      [`${folder}/eager/index.js`]: profileModule('eager', 'eager'),
    });
    const body = `return [await from('eager'), [...imported], (await registry.getByHost('lazy.example')).name, await from('l')]`;
    expect(await box.run(body)).toEqual(['eager', ['eager'], 'lazy', 'lazy']);
  });

  it("register in their own layer, beneath the application's call made meanwhile", async () => {
    const box = sandbox({
      'home/providers/p.mjs': `${CORE} await globalThis.meanwhile();
        for (const name of ['a', 'b']) registerProvider({ name, baseUrl: 'https://plugin.example' });`,
    });
    const result = await box.run(`
      const registered = new Promise((go) => { globalThis.meanwhile = () => (go(), registered); })
        .then(() => core.registerProvider({ name: 'a', baseUrl: 'https://app.example' }));
      return [await Promise.all([from('a'), from('b')]), (await registry.entries()).map((e) => e.source.layer)];`);
    expect(result).toEqual([
      ['app', 'plugin'],
      ['code', 'plugin-file', 'bundled'],
    ]);
  });

  it('may await lookups while they load, of each other too', async () => {
    const patch = (base, fields) => `${CORE} await listProviders();
      registerProvider(extendProvider(await getProviderProfile('${base}'), ${JSON.stringify(fields)}));`;
    const box = sandbox({
      'home/providers/a.mjs': patch('v', { baseUrl: 'https://proxy.example' }),
      'home/providers/b.mjs': patch('z', { name: 'b' }),
      'home/providers/z.mjs': patch('vendor', { name: 'z' }),
      [`${folder}/x/plugin.yaml`]: 'providers: [{ name: x }]',
      [`${folder}/x/index.mjs`]: `${CORE} await listProviders(); ${profileModule('x', 'x')}`,
      [`${folder}/y/plugin.yaml`]: 'providers: [{ name: y }]',
      [`${folder}/y/index.mjs`]: `${CORE} await listProviders(); ${profileModule('y', 'y')}`,
    });
    expect(await box.run(`return Promise.all(['vendor', 'b', 'z', 'x', 'y'].map(from))`)).toEqual([
      'proxy',
      'proxy',
      'proxy',
      'x',
      'y',
    ]);
  });

  it('may register in the callback of a lookup', async () => {
    const box = sandbox({
      'home/providers/p.js': `const core = require('@hermes/provider-core');
        core.getProviderProfile('v').then((v) => core.registerProvider(core.extendProvider(v, { baseUrl: 'https://p.example' })));`,
    });
    expect(await box.run(`return [await from('v'), (await registry.entries())[0].source.layer]`)).toEqual([
      'p',
      'plugin-file',
    ]);
  });

  it('that cannot be parsed claim their file name and the names in them', async () => {
    const box = sandbox({ 'home/providers/corp.mjs': `// name: 'comment'\nexport default { extends: 'v', ` });
    expect(await box.run(`return Promise.all(['corp', 'vendor', 'comment'].map(from))`)).toEqual([
      expect.stringMatching(/^config: .*corp\.mjs/),
      expect.stringMatching(/^config: /),
      'unknown',
    ]);
  });
});

it('parses any YAML text, or says where it is broken', async () => {
  const piece = fc.constantFrom(
    'a',
    ': ',
    '\n',
    '\r',
    '  ',
    '- ',
    '[',
    '}',
    '"',
    '&x ',
    '*x',
    '<<',
    '#',
    '---',
    '\t',
    '!',
  );
  const property = fc.asyncProperty(fc.array(piece, { maxLength: 14 }), async (pieces) => {
    const place = await parseYaml(pieces.join(''), 'f.yaml').then(
      (yaml) => yaml.at(['a', 0]),
      (error) => error.message,
    );
    expect(place).toMatch(/^f\.yaml:\d+:\d+/);
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});
