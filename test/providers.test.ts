import { execFileSync, spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineProvider } from '@hermes/provider-core';
import { hostMatches } from '@hermes/provider-core/hooks';
import { hostnamesOf } from '@hermes/provider-core/internal';
import { checkProvider, startServer } from '@hermes/provider-testkit';
import { createClient, getProviderProfile, listProviders } from '@hermes/providers-all';
import { build, transform } from 'esbuild';
import { describe, expect, onTestFinished, test } from 'vitest';
import { root, workspacePackages } from '../scripts/workspace.mjs';
import { HI } from './support/profile.js';
import { hasSharedData, readShared, readSharedLines } from './support/shared-data.js';

const packages = workspacePackages(['providers']);
const entries = packages.flatMap(({ dir, manifest }) =>
  manifest.hermes.providers.map((entry) => ({ name: entry.name, entry, dir, manifest })),
);

function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'hermes-providers-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** What a package asks the conformance suite to use, such as its own protocol's replies. */
async function checkOptions({ dir, manifest }) {
  const source = manifest.exports['./conformance']?.['@hermes/source'];
  return source ? (await import(join(root, dir, source))).default : {};
}

const KEY = 'test-key-0123456789';
const BEARER = ['authorization', `Bearer ${KEY}`];
const WIRE = {
  chat_completions: { path: '/chat/completions', auth: BEARER },
  codex_responses: { path: '/responses', auth: BEARER },
  anthropic_messages: { path: '/v1/messages', auth: ['x-api-key', KEY] },
  gemini: { path: '/models/test-model:streamGenerateContent?alt=sse', auth: ['x-goog-api-key', KEY] },
  ollama_chat: { path: '/api/chat', auth: BEARER },
  bedrock_converse: { path: '/model/test-model/converse-stream', auth: BEARER },
};

const URL_VARIABLES = {
  CLOUDFLARE_ACCOUNT_ID: 'acct',
  DATABRICKS_HOST: 'https://dbc.example',
  INFOMANIAK_PRODUCT_ID: '7',
  NEON_AI_GATEWAY_BASE_URL: 'https://neon.example',
  SNOWFLAKE_ACCOUNT: 'acct',
  VERTEX_PROJECT_ID: 'proj',
};

/** Where a profile differs from its base URL and its protocol's usual key header. */
const EXCEPTIONS = {
  'azure-foundry': { baseUrl: 'https://contoso.openai.azure.com/openai/v1' },
  custom: { baseUrl: 'http://localhost:11434/v1' },
  minimax: { auth: BEARER },
  ollama: { base: 'http://localhost:11434' },
  'minimax-cn': { auth: BEARER },
  'minimax-oauth': { auth: BEARER },
  vertex: { base: 'https://aiplatform.googleapis.com/v1beta1/projects/proj/locations/global/endpoints/openapi' },
};

describe.each(entries)('$name', (provider) => {
  const { name, entry, dir } = provider;

  test('resolves by name and by each alias, in any letter case, to the export that its manifest names', async () => {
    const profile = (await import(join(root, dir, 'src/index.ts')))[entry.export ?? 'default'];
    for (const key of [name, ...(entry.aliases ?? [])])
      expect(await getProviderProfile(key.toUpperCase())).toEqual(defineProvider(profile));
  });

  test('passes the conformance suite', async () => {
    const options = { ...(await checkOptions(provider)), manifest: entry };
    expect((await checkProvider(await getProviderProfile(name), options)).failures).toEqual([]);
  });

  test('streams a reply from the right URL, with the right key header and protocol', async ({ skip }) => {
    const profile = await getProviderProfile(name);
    skip(profile.operations?.chat === false);
    const {
      path,
      auth,
      baseUrl,
      base = baseUrl ?? profile.baseUrl.replace(/\$\{(\w+)\}/g, (_, variable) => URL_VARIABLES[variable]),
    } = { ...WIRE[profile.apiMode], ...EXCEPTIONS[name] };
    const server = await startServer('Hello there', { dialects: (await checkOptions(provider)).dialects });
    onTestFinished(() => server.close());
    const urls = [];
    const toLoopback = (url, init) => {
      urls.push(String(url));
      const { pathname, search } = new URL(url);
      return fetch(server.origin + pathname + search, init);
    };
    const client = createClient({
      provider: name,
      apiKey: KEY,
      baseUrl,
      env: URL_VARIABLES,
      fetch: toLoopback,
      maxRetries: 0,
    });

    let text = '';
    for await (const event of client.stream({ model: 'test-model', messages: HI })) {
      if (event.type === 'text') text += event.text;
    }
    expect(text).toBe('Hello there');
    expect(urls.at(-1)).toBe(base + path);
    expect(server.requests.at(-1)).toMatchObject({
      protocol: profile.apiMode,
      stream: true,
      headers: { [auth[0]]: auth[1] },
    });
  });
});

describe('the provider packages', () => {
  test('share no name, alias or host', () => {
    const claims = entries.flatMap(({ entry }) => [entry.name, ...(entry.aliases ?? []), ...(entry.hostnames ?? [])]);
    expect(claims.filter((claim, i) => claims.indexOf(claim) !== i)).toEqual([]);
  });

  test('hold at least 140 profiles', () => {
    expect(entries.length).toBeGreaterThanOrEqual(140);
  });

  test("read no other vendor's key variable, and no generic one", async () => {
    const vendorOf = ({ name, dir }) => (dir.endsWith('/directory') ? name : dir.replace(/-coding-plan$/, ''));
    const readers = new Map();
    for (const provider of entries) {
      for (const variable of (await getProviderProfile(provider.name)).envVars)
        readers.set(variable, new Set(readers.get(variable)).add(vendorOf(provider)));
    }
    expect([...readers].filter(([, vendors]) => vendors.size > 1)).toEqual([]);
    const generic = /^((MODEL|MAAS|INFERENCE|LLM|LLAMA|AI)_)?(ACCESS_|API_)?(KEY|TOKEN)$/;
    expect([...readers.keys()].filter((variable) => generic.test(variable))).toEqual([]);
  });

  test.each(packages)('$dir has a README, a test, and core as a peer', async ({ dir, manifest }) => {
    expect(existsSync(join(root, dir, 'README.md'))).toBe(true);
    const files = ['src', 'test'].flatMap((folder) =>
      existsSync(join(root, dir, folder)) ? readdirSync(join(root, dir, folder)) : [],
    );
    expect(files).toContainEqual(expect.stringMatching(/\.test\.ts$/));
    expect(manifest.peerDependencies).toEqual({ '@hermes/provider-core': 'workspace:^' });
    const { authType } = await getProviderProfile(manifest.hermes.providers[0].name);
    const others = Object.keys(manifest.dependencies ?? {}).filter(
      (name) => !/^@hermes\/provider-(ollama|models)$/.test(name),
    );
    if (authType === 'api_key') expect(others).toEqual([]);
  });

  async function runBundled(contents, banner = '') {
    const outfile = join(temporaryFolder(), 'app.mjs');
    await build({
      stdin: { contents, resolveDir: join(root, 'packages/all') },
      outfile,
      bundle: true,
      format: 'esm',
      platform: 'node',
      conditions: ['@hermes/source'],
      banner: { js: banner },
      logLevel: 'error',
    });
    return execFileSync(process.execPath, [outfile], { encoding: 'utf8' });
  }

  test('can be looked up from a bundle that has no node_modules beside it', async () => {
    const contents = `import { getProviderProfile } from './src/index.ts';
      console.log((await getProviderProfile('kimi')).name);`;
    expect(await runBundled(contents)).toBe('kimi-coding\n');
  });

  test.each([
    ['no banner', ''],
    [
      'the usual banner',
      "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);",
    ],
  ])('can be called from a bundle with %s', async (_, banner) => {
    const contents = `import { createClient } from './src/index.ts';
      import { startServer } from '../testkit/src/server/server.ts';
      const server = await startServer(['Hello']);
      const client = createClient({ provider: 'kimi', apiKey: 'test-key', baseUrl: server.url });
      console.log((await client.chat({ model: 'm', messages: [{ role: 'user', content: 'Hi' }] })).text);
      await server.close();`;
    expect(await runBundled(contents, banner)).toBe('Hello\n');
  });
});

describe('the generated files', () => {
  const generate = (folder, ...args) =>
    spawnSync(process.execPath, [join(folder, 'scripts/generate.mjs'), ...args], { encoding: 'utf8' });

  test('are up to date', () => {
    expect(generate(root, '--check')).toMatchObject({ status: 0, stderr: '' });
  });

  test('are reported when the providers have changed, until they are written again', () => {
    const copy = temporaryFolder();
    const files = ['scripts', 'docs/providers.md', 'providers/kimi/package.json', 'providers/kimi/src'];
    for (const name of ['all', 'core', 'models']) files.push(`packages/${name}/package.json`, `packages/${name}/src`);
    for (const file of files.filter((one) => existsSync(join(root, one))))
      cpSync(join(root, file), join(copy, file), { recursive: true });
    symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'), 'junction');
    const source = join(copy, 'providers/kimi/src/index.ts');
    writeFileSync(source, readFileSync(source, 'utf8').replace("'moonshot-cn'", "'renamed'"));

    const stale = generate(copy, '--check');
    expect(stale.status).toBe(1);
    expect(stale.stderr).toMatch(/bundled\.generated\.ts.*package\.json.*providers\.md/);
    generate(copy);
    expect(generate(copy, '--check').status).toBe(0);
    for (const file of ['providers/kimi/package.json', 'providers/kimi/README.md', 'docs/providers.md'])
      expect(readFileSync(join(copy, file), 'utf8')).toContain('renamed');
  });
});

describe.skipIf(!hasSharedData)('against the outside facts', () => {
  const facts = hasSharedData ? Object.values(JSON.parse(readShared('providers/profiles.json'))).flat() : [];
  const endpoints = facts.filter(({ authType }) => authType !== 'external_process');

  test('all 47 endpoints are bundled', async () => {
    expect(endpoints).toHaveLength(47);
    const names = (await listProviders()).map(({ name }) => name);
    expect(names).toEqual(expect.arrayContaining(endpoints.map(({ name }) => name)));
  });

  const CORRECTED = {
    gemini: { apiMode: 'gemini' },
    // The named servers have profiles of their own.
    custom: { aliases: expect.arrayContaining(['local']) },
    openai: { supportsVisionToolMessages: false },
    'minimax-oauth': { envVars: ['MINIMAX_OAUTH_TOKEN'] },
    'openai-codex': { envVars: ['OPENAI_CODEX_TOKEN'] },
    bedrock: { envVars: ['AWS_BEARER_TOKEN_BEDROCK'] },
    perplexity: { apiMode: 'codex_responses', baseUrl: 'https://api.perplexity.ai/v1' },
  };

  // Model ids change too often for a record, and scripts/models/compare.mjs checks them.
  test.each(endpoints)(
    '$name has the recorded values',
    async ({ plugin, fallbackModels, defaultAuxModel, ...fact }) => {
      const set = Object.entries(fact).filter(([, value]) => value !== '' && value !== null);
      const envVars = fact.envVars.filter((variable) => !/_BASE_URL$|_ACCOUNT_ID$/.test(variable));
      const profile = await getProviderProfile(fact.name);
      // A variable that was added later comes after the recorded ones.
      const recorded = { ...profile, envVars: profile.envVars.slice(0, envVars.length || undefined) };
      expect(recorded).toMatchObject({ ...Object.fromEntries(set), envVars, ...CORRECTED[fact.name] });
      for (const variable of fact.envVars)
        if (variable.endsWith('_BASE_URL')) expect(profile.baseUrlEnvVar).toBe(variable);
    },
  );

  const recordedHosts = ['chat_completions', 'codex_responses', 'anthropic_messages', 'gemini', 'bedrock_converse']
    .flatMap((protocol) => readSharedLines(`recordings/${protocol}.jsonl`))
    .map(({ host }) => host);
  const operationHosts = readSharedLines('recordings/operations.jsonl').map(({ host }) => host);
  const vectorNames = new Set(readSharedLines('providers/requests.jsonl').map(({ provider }) => provider));
  /** Where the recordings that bear on a profile are not simply those from its own hosts. */
  const RECORDED_AT = {
    bedrock: ['bedrock-runtime.us-east-1.amazonaws.com'],
    custom: ['localhost:11434'],
    lmstudio: ['localhost:1234'],
    // Its recordings are of an endpoint that the profile does not use.
    vertex: [],
  };

  const withOperations = new Set(readSharedLines('recordings/operations.jsonl').map(({ provider }) => provider));
  const isRecorded = (profile) =>
    (profile.operations?.chat === false && withOperations.has(profile.name)) ||
    (RECORDED_AT[profile.name] ?? hostnamesOf(profile)).some((domain) =>
      (profile.operations?.chat === false ? operationHosts : recordedHosts).some((host) => hostMatches(host, domain)),
    );

  test.each(packages)('$dir claims the evidence that exists', async ({ dir, manifest }) => {
    const file = join(root, dir, 'evidence.json');
    const listed = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
    const all = await Promise.all(manifest.hermes.providers.map(({ name }) => getProviderProfile(name)));
    for (const profile of all.filter(({ name }) => name in listed)) {
      expect(listed[profile.name], profile.name).not.toEqual([]);
      expect(listed[profile.name].includes('recordings'), profile.name).toBe(isRecorded(profile));
    }
    const profiles = all.filter(({ name }) => !(name in listed));
    const found = [
      profiles.some(({ name }) => ['custom', 'ollama'].includes(name)) && 'real-server',
      profiles.some(isRecorded) && 'recordings',
      profiles.some(({ name, aliases }) => [name, ...aliases].some((key) => vectorNames.has(key))) && 'vectors',
    ].filter(Boolean);
    const { evidence } = manifest.hermes;
    expect(evidence.filter((kind) => kind !== 'docs').sort()).toEqual(found);
  });
});

describe('core and client', () => {
  // These also name a model family, a protocol, a type of tool call or an agent's step.
  const SHARED_WORDS = [
    'claude',
    'custom',
    'meta',
    'nova',
    'step',
    'synthetic',
    'deepseek',
    'gemini',
    'kimi',
    'mimo',
    'minimax',
  ];
  const names = entries
    .flatMap(({ entry }) => [entry.name, ...(entry.aliases ?? [])])
    .filter((name) => !SHARED_WORDS.includes(name));
  const hosts = entries.flatMap(({ entry }) => entry.hostnames ?? []);
  const NAME = String.raw`\b(?:profile\.name|provider)`;
  const AGAINST_TEXT = String.raw`(?<!typeof [\w.]*)${NAME}(?:[!=]==?|\.(?:includes|startsWith|endsWith)\()"\w`;
  const AGAINST_PATTERN = String.raw`/\w*\.test\([\w.]*${NAME}\)`;
  const COMPARISON = new RegExp(`${AGAINST_TEXT}|${AGAINST_PATTERN}`, 'g');

  /** Each vendor's name or host that the code holds, outside its comments. */
  async function vendorTests(source) {
    const { code } = await transform(source, { loader: 'ts', minifyWhitespace: true });
    const unescaped = code.replaceAll('\\.', '.');
    return [
      ...names.filter((name) => code.includes(`"${name}"`)),
      ...hosts.filter((host) => unescaped.includes(host)),
      ...(code.match(COMPARISON) ?? []),
    ];
  }

  test.each([
    "if (name === 'openrouter') fix();",
    "if (profile.name === 'deepseek') fix();",
    "if (provider.startsWith('kimi')) fix();",
    'if (/groq/.test(profile.name)) fix();',
    String.raw`if (/api\.mistral\.ai$/.test(url)) fix();`,
  ])('would be caught doing %s', async (source) => {
    expect(await vendorTests(source)).not.toEqual([]);
  });

  test("never test a provider's name or host", async () => {
    const files = ['packages/core/src', 'packages/client/src']
      .flatMap((dir) => readdirSync(join(root, dir), { recursive: true }).map((file) => join(dir, file)))
      .filter((file) => /(?<!\.test(-d)?)\.ts$/.test(file));
    expect(files.length).toBeGreaterThan(20);
    const found = await Promise.all(
      files.map(async (file) =>
        (await vendorTests(readFileSync(join(root, file), 'utf8'))).map((text) => `${file}: ${text}`),
      ),
    );
    expect(found.flat()).toEqual([]);
  });
});
