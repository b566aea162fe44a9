import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { PluginFailure, ProviderEntry } from '@hermes/provider-core';
import { hermesHome } from '@hermes/provider-core/node';
import { describeSource, type Setup } from '../setup.js';
import { type Finding, failed } from './finding.js';

function exposed(file: string): Finding[] {
  const mode = statSync(file, { throwIfNoEntry: false })?.mode ?? 0;
  if (process.platform === 'win32' || !(mode & 0o044)) return [];
  const message = `Other users may read the keys in ${file}.`;
  return [{ subject: 'config', check: 'permissions', status: 'warning', message, fix: 'Run chmod 600 on it.' }];
}

/** The mistakes in `config.yaml`, `.env` and the credential store. */
export async function configFindings({ warnings, model, credentials }: Setup): Promise<Finding[]> {
  const subject = 'config';
  const home = hermesHome();
  const mistakes: Finding[] = [
    ...warnings.map((message): Finding => ({ subject, check: 'files', status: 'warning', message })),
    ...(await credentials.list().then(
      () => [],
      (error) => [failed(subject, 'store', error)],
    )),
    ...[join(home, '.env'), credentials.path].flatMap(exposed),
  ];
  return [
    ...(mistakes.length > 0
      ? mistakes
      : [{ subject, check: 'files', status: 'ok', message: `No mistakes in ${home}` } as const]),
    model
      ? { subject, check: 'default', status: 'ok', message: model }
      : {
          subject,
          check: 'default',
          status: 'info',
          message: 'No default model.',
          fix: 'Run "hermes-providers pick".',
        },
  ];
}

/** The plugins that failed, and those that hide another. */
export function pluginFindings(entries: ProviderEntry[], failures: PluginFailure[]): Finding[] {
  const subject = 'plugins';
  const findings = failures.map(({ source, message, claims }): Finding => {
    const removal = source.layer === 'home-package' ? `run "hermes-providers remove ${source.origin}"` : 'remove it';
    const blocked = claims.length > 0 ? ` Until then, ${claims.join(', ')} cannot be used.` : '';
    const where = message.includes(source.origin) ? '' : `${source.origin}: `;
    return {
      subject,
      check: 'load',
      status: 'error',
      message: where + message,
      fix: `Fix it, or ${removal}.${blocked}`,
    };
  });
  if (failures.length === 0) {
    findings.push({
      subject,
      check: 'load',
      status: 'ok',
      message: 'No plugin is broken.',
    });
  }
  for (const { name, source, shadows } of entries) {
    // Settings for a provider patch it, and so does installing a bundled package again.
    const [winner = source, ...hidden] = [source, ...shadows].filter(({ layer }) => layer !== 'config');
    if (hidden.every(({ origin }) => origin === winner.origin)) continue;
    const message = `${name} comes from ${describeSource(winner)}, which shadows ${hidden.map(describeSource).join(', ')}.`;
    findings.push({
      subject,
      check: 'shadowing',
      status: 'info',
      message,
      fix: 'If you did not mean that, remove the first.',
    });
  }
  return findings;
}
