import '@hermes/providers-all/register';
import { statSync } from 'node:fs';
import { checkPackage, recordPackage } from '@hermes/provider-testkit';
import { EXIT } from '../exit.js';
import { refuse } from '../failure.js';
import { withProgress } from '../terminal/progress.js';
import { done, MARKS, note, stdout, warn } from '../terminal/screen.js';
import { counted } from '../terminal/text.js';

interface CheckFlags {
  record?: string;
  baseUrl?: string;
  json?: boolean;
}

async function record(dir: string, model: string, baseUrl: string | undefined): Promise<void> {
  const { env, credentials } = await (await import('../setup.js')).loadSetup();
  const file = await withProgress(`Calling ${model}`, recordPackage(dir, { model, baseUrl, env, credentials }));
  done(`Saved the replies in ${file}, without your key. Read the file, and commit it.`);
}

export async function check(dir: string, flags: CheckFlags): Promise<void> {
  if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory()) {
    refuse(`There is no folder at ${dir}. Give the folder of a provider package or a plugin.`);
  }
  if (flags.record !== undefined) await record(dir, flags.record, flags.baseUrl);
  else if (flags.baseUrl) refuse('--base-url goes with --record. Without that, the check calls no real server.');
  const report = await withProgress('Checking', checkPackage(dir));
  if (!report.ok) process.exitCode = EXIT.failed;
  if (flags.json) return stdout.json(report);
  for (const [i, { provider, check, ok, message }] of report.checks.entries()) {
    if (provider !== report.checks[i - 1]?.provider) stdout.line(['bold', provider]);
    stdout.item(ok ? MARKS.ok : MARKS.error, `${check}: ${message}`);
  }
  report.warnings.forEach(warn);
  const total = counted(report.checks.length, 'check');
  note(report.ok ? `All ${total} passed.` : `${report.failures.length} of ${total} failed.`);
}
