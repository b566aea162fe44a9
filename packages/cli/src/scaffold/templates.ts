import { hostnameOf } from '@hermes/provider-core/hooks';
import type { Names } from './names.js';

/** File contents by name. */
export type Files = Record<string, string>;

const exampleUrl = ({ provider }: Names): string => `https://api.${provider.replaceAll('_', '-')}.example/v1`;
const literal = (text: string): string => `'${JSON.stringify(text).slice(1, -1).replaceAll("'", "\\'")}'`;

const TEST = `import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import profile from './index.js';

const { hermes } = JSON.parse(readFileSync(new URL('./package.json', import.meta.url), 'utf8'));

test('the manifest announces the profile under its names and host', () => {
  const [entry] = hermes.providers;
  assert.equal(entry.name, profile.name);
  assert.deepEqual(entry.aliases, profile.aliases);
  assert.deepEqual(entry.hostnames, profile.hostnames ?? [new URL(profile.baseUrl).hostname]);
});
`;

/** A package with no build step and nothing to download: a profile may be a plain object. */
export function packageFiles(names: Names, baseUrl: string = exampleUrl(names)): Files {
  const { provider, variable } = names;
  const manifest = {
    name: names.package,
    version: '1.0.0',
    description: `Hermes provider profile for ${provider}`,
    keywords: ['hermes-provider'],
    type: 'module',
    exports: { '.': './index.js', './package.json': './package.json' },
    files: ['index.js'],
    scripts: { test: 'node --test' },
    hermes: { providers: [{ name: provider, aliases: [], hostnames: [hostnameOf(baseUrl)] }] },
  };
  return {
    'package.json': `${JSON.stringify(manifest, null, 2)}\n`,
    'index.js': `/** @type {import('@hermes/provider-core').ProfileInput} */
export default {
  name: '${provider}',
  aliases: [],
  envVars: ['${variable}'],
  baseUrl: ${literal(baseUrl)},
  // Shown when the live listing fails. Tool-calling models only.
  fallbackModels: [],
};
`,
    'index.test.js': TEST,
    '.gitignore': 'node_modules\n*.tgz\n',
    'README.md': `# ${names.package}

Adds the \`${provider}\` provider to any application that uses Hermes providers. Install it and set \`${variable}\`:

\`\`\`sh
npm install ${names.package}            # for one application
hermes-providers add ${names.package}   # for every application of this user
hermes-providers chat -m ${provider}:MODEL "Hello"
\`\`\`

The profile is in \`index.js\`, and \`hermes.providers\` in \`package.json\` repeats its names and host. After a change, run
\`npm test\` and \`hermes-providers check\`.
`,
  };
}

/** A YAML plugin. With `base`, it patches that installed provider. */
export function pluginFiles(names: Names, baseUrl: string | undefined, base: string | undefined): Files {
  const name = JSON.stringify(names.provider);
  const url = `baseUrl: ${JSON.stringify(baseUrl ?? exampleUrl(names))}`;
  const profile = base
    ? [`extends: ${JSON.stringify(base)}`, baseUrl ? url : `# ${url}`, '# defaultHeaders: { x-team: research }']
    : [`name: ${name}`, url, `envVars: [${names.variable}]`, 'fallbackModels: []'];
  const lines = [`name: ${name}`, 'kind: model-provider', 'version: 1.0.0', 'profile:'];
  return { 'plugin.yaml': `${[...lines, ...profile.map((line) => `  ${line}`)].join('\n')}\n` };
}
