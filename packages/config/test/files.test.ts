import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { load } from './home.js';

describe('.env', () => {
  it('reads a byte-order mark, CRLF, export, quotes and comments', async () => {
    const { env, warnings } = await load(undefined, {
      dotenv: '\uFEFFKIMI_API_KEY=abcd\r\n\r\nexport GLM_API_KEY="x" # work\r\nPEM="a\r\nb c"\r\nlow_key = \'y\'',
    });
    expect(env).toMatchObject({ KIMI_API_KEY: 'abcd', GLM_API_KEY: 'x', PEM: 'a\nb c', LOW_KEY: 'y' });
    expect(warnings).toEqual([]);
    expect(process.env.KIMI_API_KEY).toBeUndefined();
  });

  it('keeps a # that is inside a word, as a shell does', async () => {
    const dotenv = 'A=sec#ret\nB=end# note\nC=x=#y # note\nD="q"#note\nE=# fill in\nF=\'a#b\'\nG=tail#\n## H=1';
    const { env, warnings } = await load(undefined, { dotenv });
    expect(env).toMatchObject({ A: 'sec#ret', B: 'end', C: 'x=#y', D: 'q', E: '', F: 'a#b', G: 'tail#' });
    expect([env.H, warnings]).toEqual([undefined, []]);
  });

  it('lies beneath the process environment', async () => {
    const { env } = await load(undefined, { dotenv: 'A=file\nB=file', env: { A: 'process' } });
    expect([env.A, env.B]).toEqual(['process', 'file']);
  });

  it('names a line that it cannot use, without quoting it', async () => {
    const { warnings } = await load(undefined, { dotenv: 'A=1\nKEY secret\nB=2' });
    expect(warnings).toEqual([expect.stringMatching(/\.env:2: /)]);
    expect(warnings.join()).not.toContain('sec');
  });

  it('refuses UTF-16 and an oversized file by saying so', async () => {
    await expect(load(undefined, { dotenv: Buffer.from('A=1', 'utf16le') })).rejects.toThrow(/\.env.*UTF-8/);
    await expect(load(undefined, { dotenv: '#'.repeat(2 ** 21) })).rejects.toThrow(/larger than/);
  });
});

describe('config.yaml', () => {
  it.each([undefined, '', '# nothing\n', "model: ''\nproviders: {}\nfallback_providers: []\nfallback_model:\n"])(
    'may be %j',
    async (text) => {
      expect(await load(text)).toMatchObject({ model: undefined, fallbacks: [], warnings: [] });
    },
  );

  it.each([
    ['model:\n  api_key: "sk-secret\n  default: [', /config\.yaml:\d+:\d+: invalid YAML/],
    ['model:\n  default: a\n  default: b', /config\.yaml:3:3: .*twice/],
    ['model: { extra_body: &a { b: *a } }', /config\.yaml:1:30: .*inside/],
    ['- sk-secret', /config\.yaml:1:1: the file must hold/],
  ])('gives the place of the fault in %j', async (text, message) => {
    const error = await load(text).catch((error) => error);
    expect(error).toMatchObject({ kind: 'config', message: expect.stringMatching(message) });
    expect(error.message).not.toContain('secret');
  });

  it('leaves foreign sections alone and names a misspelt key in ours', async () => {
    const { warnings } = await load(`terminal: { a: 1, a: "\${UNSET}" }
agent: { max_turns: 9, reasoning_efort: high }
fallback_provider: []
model:
  provider: acme
  defualt: m`);
    expect(warnings.sort()).toEqual([
      expect.stringMatching(/:2:24: agent\.reasoning_efort .*"reasoning_effort"/),
      expect.stringMatching(/:3:1: .*"fallback_providers"/),
      expect.stringMatching(/:6:3: model\.defualt .*"default"/),
    ]);
  });

  it('reads numbers as they were typed where text is meant, through merge keys too', async () => {
    const config = await load('shared: &s { Default: 3.10 }\nMODEL: { <<: *s, Provider: ACME }');
    expect(config).toMatchObject({ model: 'acme:3.10', warnings: [] });
  });

  it.each([
    ['High', { enabled: true, effort: 'high' }],
    ['false', { enabled: false }],
    ['none', { enabled: false }],
    ['lots', undefined],
  ])('reads the reasoning effort %s', async (effort, reasoning) => {
    const config = await load(`agent: { reasoning_effort: ${effort}, api_max_retries: "0" }`);
    expect([config.reasoning, config.maxRetries]).toEqual([reasoning, 0]);
  });

  it('loads values of any shape, or refuses them with a config error', async () => {
    const key = fc.constantFrom(
      'provider',
      'model',
      'name',
      'base_url',
      'api_key',
      'key_env',
      'models',
      'extra_body',
      'headers',
      'order',
      'aliases',
      'match',
      'key_cmd',
      'ssl_ca_cert',
      'reasoning_overrides',
      '__proto__',
    );
    const leaf = fc.constantFrom(null, 1, true, '', ' ', 'acme', 'custom', 'custom:name', 'http://a', '${X}', '(:');
    const { tree } = fc.letrec((tie) => ({
      tree: fc.oneof(
        { maxDepth: 3 },
        leaf,
        fc.array(tie('tree'), { maxLength: 2 }),
        fc.dictionary(key, tie('tree'), { maxKeys: 4 }),
      ),
    }));
    const section = fc.constantFrom(
      'model',
      'providers',
      'custom_providers',
      'fallback_model',
      'provider_routing',
      'agent',
      'model_aliases',
      'model_rules',
    );
    const property = fc.asyncProperty(fc.dictionary(section, tree), async (value) => {
      const outcome = await load(JSON.stringify(value))
        .then((config) => config.registry.list())
        .catch((error) => error);
      expect(Array.isArray(outcome) ? 'config' : (outcome.kind ?? outcome)).toBe('config');
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });
});
