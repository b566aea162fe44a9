import { dirname, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { ProviderProfile } from '@hermes/provider-core';
import { hostnameOf } from '@hermes/provider-core/hooks';
import { conformanceCode, overrideCode, profileCode, protocolCode, type Template, testCode } from './code.js';
import type { Names } from './names.js';

/** File contents by name. */
export type Files = Record<string, string>;

const exampleUrl = ({ provider }: Names): string => `https://api.${provider.replaceAll('_', '-')}.example/v1`;
const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

const TSCONFIG = {
  compilerOptions: {
    strict: true,
    target: 'es2023',
    module: 'nodenext',
    rootDir: 'src',
    outDir: 'dist',
    skipLibCheck: true,
  },
  include: ['src'],
};

/** Core's types come from the copy that this command runs on, because core is not on npm yet. */
function corePath(dir: string): string {
  const core = dirname(fileURLToPath(import.meta.resolve('@hermes/provider-core/package.json')));
  return `file:${relative(dir, core).replaceAll(sep, '/')}`;
}

function readme({ package: name, provider, variable }: Names, { typescript, protocol }: Template): string {
  const path = (file: string): string => (typescript ? `\`src/${file}.ts\`` : `\`${file}.js\``);
  return `# ${name}

Adds the \`${provider}\` provider to any application that uses Hermes providers. Install it and set \`${variable}\`:

\`\`\`sh
npm install ${name}            # for one application
hermes-providers add ${name}   # for every application of this user
hermes-providers chat -m ${provider}:MODEL "Hello"
\`\`\`

The profile is in ${path('index')}, and \`hermes.providers\` in \`package.json\` repeats its names and host.${protocol ? `\nThe wire format is in ${path('protocol')}.` : ''}
After a change, run \`npm test\`${typescript ? ', which also builds,' : ''} and \`hermes-providers check\`.
`;
}

/**
 * A package for the folder `dir`. It needs nothing when it runs, and in JavaScript it has no build step either. With
 * `base`, it moves that provider to `baseUrl`.
 */
export function packageFiles(
  names: Names,
  dir: string,
  template: Template,
  baseUrl: string = exampleUrl(names),
  base?: ProviderProfile,
): Files {
  const { typescript, protocol } = template;
  const source = (name: string): string => (typescript ? `src/${name}.ts` : `${name}.js`);
  const code = {
    [source('index')]: base ? overrideCode(base.name, baseUrl, template) : profileCode(names, baseUrl, template),
    ...(protocol && { [source('protocol')]: protocolCode(template) }),
  };
  const conformance: Files = protocol ? { 'conformance.js': conformanceCode() } : {};
  const main = typescript ? './dist/index.js' : './index.js';
  const entry = base
    ? { name: base.name, aliases: base.aliases, hostnames: base.hostnames ?? [hostnameOf(baseUrl)] }
    : { name: names.provider, aliases: [], hostnames: [hostnameOf(baseUrl)] };
  const manifest = {
    name: names.package,
    version: '1.0.0',
    description: `Hermes provider profile for ${names.provider}`,
    keywords: ['hermes-provider'],
    type: 'module',
    exports: {
      '.': main,
      ...(protocol && { './conformance': './conformance.js' }),
      './package.json': './package.json',
    },
    files: [...(typescript ? ['dist'] : Object.keys(code)), ...Object.keys(conformance)],
    scripts: typescript ? { build: 'tsc', test: 'tsc && node --test', prepack: 'tsc' } : { test: 'node --test' },
    ...(typescript && { devDependencies: { '@hermes/provider-core': corePath(dir), typescript: '^5.9.3' } }),
    hermes: { providers: [entry] },
  };
  return {
    'package.json': json(manifest),
    ...(typescript && { 'tsconfig.json': json(TSCONFIG) }),
    ...code,
    ...conformance,
    'index.test.js': testCode(main, Boolean(base)),
    '.gitignore': `node_modules\n*.tgz\n${typescript ? 'dist\n' : ''}`,
    'README.md': readme({ ...names, variable: base?.envVars[0] ?? names.variable }, template),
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
