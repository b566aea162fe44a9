import bedrockOptions from '@hermes/provider-bedrock/conformance';
import { startServer } from '@hermes/provider-testkit';
import { createClient } from '@hermes/providers-all';
import { expect } from 'vitest';

/** Every value at a dotted path, in which `*` is any key and `**` any depth. */
function valuesAt(value, [step, ...rest]) {
  if (value === undefined) return [];
  if (step === undefined) return [value];
  const children = typeof value === 'object' && value ? Object.values(value) : [];
  if (step === '**')
    return [...valuesAt(value, rest), ...children.flatMap((child) => valuesAt(child, [step, ...rest]))];
  return (step === '*' ? children : [value?.[step]]).flatMap((child) => valuesAt(child, rest));
}

/** Whether a condition, as `shared/models/README.md` defines them, holds of a wire body. */
function holds(condition, body) {
  const { all, any, none, contains, always, roles, path, is, not, above, below } = condition;
  if (all) return all.every((one) => holds(one, body));
  if (any) return any.some((one) => holds(one, body));
  if (none) return !none.some((one) => holds(one, body));
  if (contains) return JSON.stringify(body).includes(contains);
  if (roles) return new RegExp(roles).test(body.messages.map(({ role }) => role).join(' '));
  if (always) return true;
  const fits = (value) =>
    (is?.includes(value) ?? true) && !not?.includes(value) && !(value <= above) && !(value >= below);
  return [path].flat().some((one) => valuesAt(body, one.split('.')).some(fits));
}

/** Plays one refusal against a server that refuses while its condition holds, and checks what must follow. */
export async function expectRefusalHandled(refusal) {
  const { provider, apiMode, stream, request, status, body, refusedWhen, mustHold } = refusal;
  const reply = (sent) =>
    holds(refusedWhen, sent.body) ? { status, body, headers: { 'content-type': 'application/json' } } : 'Ten past.';
  const server = await startServer(reply, bedrockOptions);
  try {
    const client = createClient({
      provider,
      apiMode,
      baseUrl: server.url,
      apiKey: 'test-key-123',
      env: {},
      maxRetries: 0,
    });
    const call = () => (stream ? client.stream(request).result() : client.chat(request));
    const bodies = () =>
      server.requests.filter(({ protocol, method }) => protocol && method === 'POST').map((one) => one.body);
    if (refusal.expect === 'fails') {
      await expect(call()).rejects.toMatchObject({ status });
      expect(bodies().every((sent) => holds(refusedWhen, sent))).toBe(true);
      if (refusedWhen.always) expect(bodies()).toHaveLength(1);
      return;
    }
    const usual = (await client.buildRequest(request, { stream })).adjustments.map((one) => JSON.stringify(one));
    const added = ({ adjustments }) => adjustments.filter((one) => !usual.includes(JSON.stringify(one)));
    const first = await call();
    const answered = bodies().at(-1);
    const count = bodies().length;
    expect(first.text).toBe('Ten past.');
    // A model's rules may already avoid the refusal.
    if (count > 1) expect(added(first)).not.toEqual([]);
    if (mustHold) expect(holds(mustHold, answered), JSON.stringify(answered)).toBe(true);
    const texts = request.messages.flatMap(({ content }) => (typeof content === 'string' ? content : []));
    const kept = [...texts, ...(request.tools ?? []).map((tool) => tool.function.name)];
    if (apiMode !== 'codex_responses') kept.push(...(request.stop ?? []));
    for (const text of kept) expect(JSON.stringify(answered)).toContain(text);
    expect(added(await call())).toEqual(added(first));
    expect(bodies()).toHaveLength(count + 1);
  } finally {
    await server.close();
  }
}
