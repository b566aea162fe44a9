import { get } from 'node:http';
import bedrock from '@hermes/provider-bedrock';
import { ProviderError } from '@hermes/provider-core';
import { checkProvider, startServer } from '@hermes/provider-testkit';
import { describe, expect, onTestFinished, test, vi } from 'vitest';

const acme = { name: 'acme', aliases: ['acme-ai'], envVars: ['ACME_API_KEY'], baseUrl: 'https://api.acme.invalid/v1' };
const needProject = () => Promise.reject(new ProviderError('config', 'Set ACME_PROJECT.'));

test.each([
  ['a variable in its URL', { baseUrl: 'https://${ACME_REGION}.acme.invalid/${ACME_ACCOUNT}/v1' }],
  ['no URL', { baseUrl: '' }],
  [
    'a route that asks for a project',
    { route: ({ baseUrl }) => (baseUrl === acme.baseUrl ? needProject() : undefined) },
  ],
  [
    'a listing in a format of its own',
    { fetchModels: async (context) => (await context.getJson('/all')).items.flat() },
  ],
])('a profile with %s passes', async (_, patch) => {
  expect((await checkProvider({ ...acme, ...patch })).failures).toEqual([]);
});

test('a good profile passes every check', async () => {
  const manifest = { name: 'Acme', aliases: ['ACME-AI'], hostnames: ['acme.invalid'] };
  const checks = ['profile', 'manifest', 'hooks', 'dry-run', 'round-trip'].map((check) => ({ check, ok: true }));
  expect(await checkProvider(acme, { manifest })).toMatchObject({ ok: true, checks, failures: [] });
});

describe('a bad profile fails', () => {
  const without = (role) => (messages) => messages.filter((message) => message.role !== role);
  const edit = (change) => (value) => {
    change(value);
    return value;
  };

  test.each([
    ['a misspelt field', { baseURL: 'x' }, /\(profile\).*baseUrl/],
    ['a hook that edits a message', { prepareMessages: edit((all) => (all[0].name = 'x')) }, /prepareMessages changes/],
    ['a hook that edits the list', { prepareMessages: edit((all) => all.reverse()) }, /prepareMessages changes/],
    [
      'a hook that edits a tool',
      { prepareTools: edit(([tool]) => delete tool.function.description) },
      /prepareTools changes/,
    ],
    [
      'a hook that edits its context',
      { buildExtraBody: async (c) => void Object.assign(c, { model: 'x' }) },
      /buildExtraBody changes/,
    ],
    ['a hook that needs reasoning', { buildExtraBody: (c) => ({ e: c.reasoning.effort }) }, /buildExtraBody throws/],
    [
      'a hook that needs strings',
      { prepareMessages: edit((all) => all.map((m) => m.content.trim())) },
      /prepareMessages throws/,
    ],
    ['an authorize that rejects', { authorize: () => Promise.reject(new Error('no')) }, /authorize throws: no/],
    ['a getMaxTokens that throws', { getMaxTokens: () => JSON.parse('!') }, /getMaxTokens throws/],
    ['a key that cannot be masked', { buildExtraBody: (c) => ({ user: btoa(`me:${c.apiKey}`) }) }, /key shows.*body/],
    ['a dry run that fetches', { buildExtraBody: async (c) => void (await fetch(c.baseUrl)) }, /network in a dry run/],
    ['a lost tool result', { prepareMessages: without('tool') }, /\(round-trip\).*tool's result/],
    ['a lost question', { prepareBody: (body) => ({ ...body, messages: [] }) }, /user's message/],
    ['a hook that always asks for a setting', { route: needProject }, /ACME_PROJECT/],
    ['lost tools', { omitFields: ['tools'] }, /\(round-trip\).*lacks the tool/],
  ])('for %s', async (_, patch, message) => {
    const report = await checkProvider({ ...acme, ...patch });
    expect(report.ok).toBe(false);
    expect(report.failures).toContainEqual(expect.stringMatching(message));
  });

  test.each([
    [{ name: 'acne', aliases: ['acme-ai'] }, /name "acne", but the profile has "acme"/],
    [{ name: 'acme' }, /aliases \[\], but the profile has \["acme-ai"\]/],
    [{ name: 'acme', aliases: ['acme-ai'], hostnames: ['other.invalid'] }, /hostnames \["other.invalid"\]/],
  ])('for the manifest %j', async (manifest, message) => {
    expect((await checkProvider(acme, { manifest })).failures).toEqual([expect.stringMatching(message)]);
  });

  test('for a hook that never returns', async () => {
    const { failures } = await checkProvider({ ...acme, authorize: () => new Promise(() => {}) }, { timeoutMs: 300 });
    expect(failures).toContainEqual(expect.stringMatching(/round-trip.*did not finish/));
  });

  test('for its own protocol with no reply supplied', async () => {
    const protocol = async () => ({ default: { ...(await bedrock.protocol()).default, conformance: undefined } });
    expect((await checkProvider({ ...bedrock, protocol })).failures).toEqual([
      expect.stringContaining('./conformance'),
    ]);
  });
});

describe('isolation', () => {
  async function otherHost() {
    const server = await startServer({ body: {} });
    onTestFinished(server.close);
    return server;
  }

  test("a profile's URL and its hooks' fetches all lead to the check's own server", async () => {
    const other = await otherHost();
    const authorize = async (_, context) => {
      await fetch(`${other.origin}/discovery`);
      const { access_token } = await (await context.fetch(`${other.origin}/token`, { method: 'POST' })).json();
      return { token: access_token };
    };
    expect((await checkProvider({ ...acme, baseUrl: other.url, authorize })).failures).toEqual([]);
    expect([other.requests, other.openSockets]).toEqual([[], 0]);
  });

  test("a hook's own socket is refused, while the rest of the process keeps its network", async () => {
    const other = await otherHost();
    const authorize = () => new Promise((resolve, reject) => get(`${other.origin}/hook`, resolve).on('error', reject));
    const [report] = await Promise.all([checkProvider({ ...acme, authorize }), fetch(`${other.origin}/app`)]);
    expect(report.failures).toContainEqual(expect.stringContaining('refused a connection'));
    expect(other.requests.map(({ path }) => path)).toEqual(['/app']);
  });

  test('no hook sees the real environment, which is left as it was', async () => {
    vi.stubEnv('ACME_API_KEY', 'the-real-key');
    vi.stubEnv('OTHER_TOKEN', 'the-real-token');
    onTestFinished(() => void vi.unstubAllEnvs());
    const before = [process.env, globalThis.fetch];
    const seen = [];
    const authorize = (request, context) => void seen.push(request.headers, context.env, { ...process.env });
    await Promise.all([checkProvider({ ...acme, authorize }), checkProvider(acme)]);
    expect(JSON.stringify(seen)).toContain('ACME_API_KEY');
    expect(JSON.stringify(seen)).not.toContain('the-real');
    expect([process.env === before[0], globalThis.fetch === before[1]]).toEqual([true, true]);
  });
});
