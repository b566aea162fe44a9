import { readEnvFile } from '@hermes/provider-config';
import { defaultRegistry } from '@hermes/provider-core';
import type { EndpointFlags } from '../connect.js';
import { examine } from '../doctor/examine.js';
import { type Finding, failed } from '../doctor/finding.js';
import { configFindings, pluginFindings } from '../doctor/installation.js';
import { linkFindings } from '../doctor/linking.js';
import { configuredTargets, namedTarget } from '../doctor/targets.js';
import { EXIT } from '../exit.js';
import { refuse } from '../failure.js';
import { readModelName } from '../model-name.js';
import { allProviders } from '../providers.js';
import { loadSetup, type Setup } from '../setup.js';
import { withProgress } from '../terminal/progress.js';
import { MARKS, note, stdout } from '../terminal/screen.js';
import { counted, oneLine } from '../terminal/text.js';

interface DoctorFlags extends EndpointFlags {
  model?: string;
  probe?: boolean;
  json?: boolean;
}

/** The provider or `provider:model` to examine, if one is named. */
async function askedFor(
  setup: Setup,
  provider: string | undefined,
  { model, baseUrl }: DoctorFlags,
): Promise<string | undefined> {
  if (!model) return provider;
  if (provider) return model.startsWith(`${provider}:`) ? model : `${provider}:${model}`;
  // A name that cannot be read or loaded becomes a finding.
  return readModelName(setup, model, baseUrl).then(
    (parts) => parts.join(':'),
    () => model,
  );
}

async function diagnose(setup: Setup, provider: string | undefined, flags: DoctorFlags): Promise<Finding[]> {
  const asked = await askedFor(setup, provider, flags);
  const providers = await allProviders(setup);
  const targets = asked ? [await namedTarget(setup, asked)] : await configuredTargets(setup, providers);
  const concerns = (name: string): boolean => !asked || name === targets[0]?.provider;
  const failures = (await setup.registry.failures()).filter(
    ({ claims }) => claims.length === 0 || claims.some(concerns),
  );
  const fileEnv = await readEnvFile();
  const examined = await Promise.all(targets.map((target) => examine(setup, target, { ...flags, fileEnv })));
  const idle = targets.length === 0 || (flags.probe && !targets.some(({ probed }) => probed));
  const nothing: Finding = {
    subject: 'providers',
    check: flags.probe ? 'probe' : 'reachable',
    status: 'warning',
    message:
      targets.length === 0
        ? 'No provider has a key or settings, so none was contacted.'
        : 'No model is chosen to probe.',
    fix: 'Run "hermes-providers pick", or name a provider.',
  };
  return [
    ...(await configFindings(setup)),
    ...pluginFindings(
      providers.filter(({ name }) => concerns(name)),
      failures,
    ),
    ...(await linkFindings()),
    ...examined.flat(),
    ...(idle ? [nothing] : []),
  ];
}

/** Without settings no provider can be examined, but plugins can. */
async function withoutSettings(error: unknown): Promise<Finding[]> {
  const registry = defaultRegistry();
  await registry.list();
  return [failed('config', 'files', error), ...pluginFindings(await registry.entries(), await registry.failures())];
}

function print(findings: Finding[]): void {
  for (const [i, { subject, check, status, message, fix }] of findings.entries()) {
    if (subject !== findings[i - 1]?.subject) stdout.line(i > 0 ? '\n' : '', ['bold', oneLine(subject)]);
    stdout.item(MARKS[status], `${check}: ${message}`);
    if (fix) stdout.item(' ', ['dim', fix]);
  }
  const count = (status: Finding['status']): string =>
    counted(findings.filter((one) => one.status === status).length, status);
  note(`\n${count('error')}, ${count('warning')}.`);
}

export async function doctor(provider: string | undefined, flags: DoctorFlags): Promise<void> {
  const { model, baseUrl, apiMode, keyEnv } = flags;
  if (!provider && !model && (baseUrl || apiMode || keyEnv)) {
    refuse('Name the provider that these flags are for, as in "hermes-providers doctor custom --base-url URL".');
  }
  const work = loadSetup({ quiet: true }).then((setup) => diagnose(setup, provider, flags), withoutSettings);
  const findings = await withProgress(flags.probe ? 'Probing' : 'Checking', work);
  const ok = findings.every(({ status }) => status !== 'error');
  if (!ok) process.exitCode = EXIT.failed;
  if (flags.json) stdout.json({ ok, findings });
  else print(findings);
}
