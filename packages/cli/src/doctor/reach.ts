import { type ModelList, ProviderError } from '@hermes/provider-core';
import { didYouMean } from '@hermes/provider-core/internal';
import type { Connection } from '../connect.js';
import { counted } from '../terminal/text.js';
import { type Finding, failed } from './finding.js';

const TIMEOUT_MS = 8000;

export interface Reach {
  findings: Finding[];
  /** Absent when no call can succeed. */
  list?: ModelList;
}

/** A generic endpoint finds its list under `/v1` even if the base URL leaves that out, but a chat goes to the URL as given. */
async function lacksVersion({ client, profile }: Connection): Promise<boolean> {
  if (!profile.adoptsHostRules) return false;
  const { url } = await client.buildRequest({ model: 'any', messages: [{ role: 'user', content: 'Hi' }] });
  const list = url.replace(/\/chat\/completions$/, '/models');
  if (list === url || /\/v\d/.test(new URL(url).pathname)) return false;
  return (await client.fetch(list, { signal: AbortSignal.timeout(TIMEOUT_MS) })).status === 404;
}

/** Asks a provider for its models, which costs nothing, and looks for the `expected` ones among them. */
export async function reach(connection: Connection, subject: string, expected: string[]): Promise<Reach> {
  const { client, profile } = connection;
  const started = performance.now();
  const list = await client.listModels();
  const { error } = list;
  const check = 'reachable';
  if (error) {
    const status = error instanceof ProviderError ? error.status : undefined;
    const hasNoList = status === 404 || status === 405;
    if (status === undefined || (profile.supportsHealthCheck && !hasNoList))
      return { findings: [failed(subject, check, error)] };
    const message = `It answers, but gives no model list (HTTP ${status}), so the key is untested.`;
    const fix = `Check the base URL. "hermes-providers doctor ${profile.name} --probe" makes real calls.`;
    const finding: Finding = profile.supportsHealthCheck
      ? { subject, check, status: 'warning', message, fix }
      : { subject, check, status: 'info', message };
    return { findings: [finding], list };
  }

  const ids = list.models.map(({ id }) => id);
  const message = `It lists ${counted(ids.length, 'model')}, in ${Math.round(performance.now() - started)} ms.`;
  // A name without a tag stands for `:latest`, as in Ollama.
  const unlisted = expected.filter((model) => !ids.includes(model) && !ids.includes(`${model}:latest`));
  const warnings = unlisted.map(
    (model): Finding => ({
      subject,
      check: 'model',
      status: 'warning',
      message: `${model} is not in its list.${didYouMean(model, ids)}`,
      fix: `See "hermes-providers models ${profile.name}".`,
    }),
  );
  if (await lacksVersion(connection).catch(() => false)) {
    const message = 'Its API is under /v1, which the base URL leaves out.';
    warnings.push({ subject, check: 'base URL', status: 'warning', message, fix: 'Add /v1 to the base URL.' });
  }
  return { findings: [{ subject, check, status: 'ok', message }, ...warnings], list };
}
