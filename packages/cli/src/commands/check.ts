import '@hermes/providers-all/register';
import { statSync } from 'node:fs';
import { checkPackage } from '@hermes/provider-testkit';
import { EXIT } from '../exit.js';
import { refuse } from '../failure.js';
import { withProgress } from '../terminal/progress.js';
import { MARKS, note, stdout } from '../terminal/screen.js';
import { counted } from '../terminal/text.js';

export async function check(dir: string, flags: { json?: boolean }): Promise<void> {
  if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory()) {
    refuse(`There is no folder at ${dir}. Give the folder of a provider package or a plugin.`);
  }
  const report = await withProgress('Checking', checkPackage(dir));
  if (!report.ok) process.exitCode = EXIT.failed;
  if (flags.json) return stdout.json(report);
  for (const [i, { provider, check, ok, message }] of report.checks.entries()) {
    if (provider !== report.checks[i - 1]?.provider) stdout.line(['bold', provider]);
    stdout.item(ok ? MARKS.ok : MARKS.error, `${check}: ${message}`);
  }
  const total = counted(report.checks.length, 'check');
  note(report.ok ? `All ${total} passed.` : `${report.failures.length} of ${total} failed.`);
}
