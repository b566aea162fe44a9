import { join } from 'node:path';
import type { Client } from '@hermes/provider-client';
import {
  createRegistry,
  defineProvider,
  type Env,
  type ProfileInput,
  type ProviderProfile,
} from '@hermes/provider-core';
import { messageOf } from '@hermes/provider-core/hooks';
import type { RecordedRequest } from '../server/recorded-request.js';
import type { ReplyOptions } from '../server/reply.js';
import { startServer } from '../server/server.js';
import { withInherited } from './inherited.js';
import { isolate } from './isolate.js';
import { manifestProblems } from './manifest.js';
import { tryOperations } from './operations.js';
import type { CheckOptions } from './options.js';
import { describeRecording, replay, replayedReply } from './recording.js';
import { type CheckResult, type ConformanceReport, reportOf, resultOf } from './report.js';
import { roundTrip, roundTripReply } from './round-trip.js';
import { sampleRequests } from './samples.js';
import { asksForSetUp, watchHooks } from './watch-hooks.js';

const KEY = 'conformance-key-7f3a9c1e5b2d';
const BASE_URL = 'https://conformance.invalid/v1';

/** The key as it is, in hex, and in base64 at each alignment, as in Basic authentication. */
const KEY_FORMS = [KEY, Buffer.from(KEY).toString('hex'), ...[0, 1, 2].map((skip) => btoa(KEY.slice(skip, skip + 24)))];

/** A made-up key for each of the profile's variables, and a value for each variable in its URL. */
function madeUpEnv({ envVars, baseUrl }: ProviderProfile): Env {
  const inUrl = [...baseUrl.matchAll(/\$\{(\w+)\}/g)].map(({ 1: name, index }) => [name, index ? 'test' : BASE_URL]);
  const home = join(import.meta.dirname, 'no-home');
  return { HOME: home, HERMES_HOME: home, ...Object.fromEntries([...inUrl, ...envVars.map((name) => [name, KEY])]) };
}

/** Any request that is not a chat is taken for a token exchange. */
function reply(request: RecordedRequest): ReplyOptions {
  if (request.stream) return roundTripReply(request);
  const token = 'conformance-token';
  const expiry = { expires_in: 3600, expires_at: Math.floor(Date.now() / 1000) + 3600 };
  return { body: { access_token: token, token, token_type: 'Bearer', ...expiry } };
}

/** Where a mistake in code was made, since a message such as "x is not defined" does not say. */
function placeOf(error: unknown): string {
  if (!(error instanceof TypeError || error instanceof ReferenceError)) return '';
  const place = /^ +at .*?([^/\\]+\.[cm]?[jt]s:\d+):\d+\)?$/m.exec(error.stack ?? '')?.[1];
  return place ? ` (${place})` : '';
}

/** Builds every sample request, and returns one model for each URL that they would go to. */
async function dryRuns(client: Client, models: readonly string[], problems: string[]): Promise<string[]> {
  const routes = new Map<string, string>();
  for (const model of models) {
    for (const request of sampleRequests()) {
      const built = await client.buildRequest({ ...request, model });
      routes.set(decodeURIComponent(built.url).replace(model, ''), model);
      for (const [part, value] of Object.entries(built)) {
        const text = JSON.stringify(value);
        if (KEY_FORMS.some((form) => text?.includes(form))) {
          problems.push(`The key shows in the dry run's ${part}. Add it in authorize, which a dry run skips.`);
        }
      }
    }
  }
  return [...routes.values()];
}

async function checkBehaviour(profile: ProviderProfile, options: CheckOptions): Promise<CheckResult[]> {
  const { dialects, intercept, providerOptions, recording, timeoutMs = 10_000 } = options;
  const hasChat = profile.operations?.chat !== false;
  const models = hasChat ? (options.models ?? ['conformance-model', ...profile.fallbackModels]) : [];
  const env = { ...madeUpEnv(profile), ...options.env };
  const problems = { hooks: [] as string[], dryRun: [] as string[], roundTrip: [] as string[] };
  const { createClient } = await import('@hermes/provider-client');
  const server = await startServer((request) => (recording && replayedReply(recording, request)) || reply(request), {
    dialects,
    intercept,
  });

  /** Runs one step in isolation. If it throws or hangs, that is a problem. */
  async function step<T>(found: string[], work: (client: Client) => Promise<T>, label = ''): Promise<T | undefined> {
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error(`It did not finish in ${timeoutMs} ms.`)), timeoutMs);
    });
    try {
      return await isolate({ env, origin: server.origin }, () => Promise.race([withClient(work), late]));
    } catch (error) {
      found.push(label + messageOf(error) + placeOf(error));
      return undefined;
    } finally {
      clearTimeout(timer);
    }
  }

  const provider = watchHooks(profile, (problem) => problems.hooks.push(problem));
  const connect = (baseUrl?: string): Client =>
    createClient({
      provider,
      apiKey: KEY,
      baseUrl,
      providerOptions,
      env,
      fetch: globalThis.fetch,
      registry: createRegistry(),
      maxRetries: 0,
    });

  /** A profile that needs the user's own host, project or account is given a base URL, as a user could. */
  const withClient = <T>(work: (client: Client) => Promise<T>): Promise<T> =>
    work(connect()).catch((error: unknown) => (asksForSetUp(error) ? work(connect(BASE_URL)) : Promise.reject(error)));

  const routes = await step(problems.dryRun, (client) => dryRuns(client, models, problems.dryRun));
  if (server.requests.length) problems.dryRun.push('A hook uses the network in a dry run. Test context.dryRun first.');
  if (recording) await step(problems.roundTrip, (client) => replay(client, recording, server.requests));
  for (const model of recording ? [] : (routes ?? models.slice(0, 1))) {
    await step(problems.roundTrip, (client) => roundTrip(client, model, server.requests), `With ${model}: `);
  }
  if (!hasChat) await step(problems.roundTrip, (client) => tryOperations(client, profile, server.requests));
  await step(problems.hooks, async (client) => {
    provider.getHostname();
    provider.getApiKey?.(env);
    if (provider.fetchModels) await client.listModels();
  });
  await server.close();
  return [
    resultOf(profile.name, 'hooks', problems.hooks),
    resultOf(profile.name, 'dry-run', problems.dryRun),
    resultOf(
      profile.name,
      'round-trip',
      problems.roundTrip,
      hasChat ? recording && describeRecording(recording) : 'Each operation sends its input.',
    ),
  ];
}

/**
 * Runs the conformance checks on one profile, with a made-up key. Whatever host the profile or its hooks ask for,
 * only a scripted server is reached. A failed check is reported, not thrown.
 * @example
 * expect((await checkProvider(acme)).failures).toEqual([]);
 */
export async function checkProvider(input: ProfileInput, options: CheckOptions = {}): Promise<ConformanceReport> {
  const { manifest } = options;
  let profile: ProviderProfile;
  try {
    profile = defineProvider(input);
  } catch (error) {
    return reportOf([resultOf(manifest?.name ?? String(input?.name), 'profile', [messageOf(error)])]);
  }
  const checks = [resultOf(profile.name, 'profile', [])];
  if (manifest) checks.push(resultOf(profile.name, 'manifest', manifestProblems(manifest, profile)));
  return reportOf([...checks, ...(await checkBehaviour(profile, await withInherited(profile, options)))]);
}
