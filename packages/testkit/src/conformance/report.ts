/** The outcome of one check on one provider. */
export interface CheckResult {
  /** The provider's name, or the folder's when no provider could be read from it. */
  provider: string;
  check: 'package' | 'manifest' | 'profile' | 'hooks' | 'dry-run' | 'round-trip';
  ok: boolean;
  /** What held, or what went wrong. */
  message: string;
}

export interface ConformanceReport {
  ok: boolean;
  checks: CheckResult[];
  /** One line for each failed check, so that a test can say `expect(report.failures).toEqual([])`. */
  failures: string[];
  /** Advice that does not fail the check. */
  warnings: string[];
}

const PASSED: Record<CheckResult['check'], string> = {
  package: 'npm would publish all of its code.',
  manifest: 'The manifest agrees with the profile.',
  profile: 'The profile is valid.',
  hooks: 'No hook throws or changes what it is given.',
  'dry-run': 'A dry run shows no key and uses no network.',
  'round-trip': 'A streamed tool round trip works.',
};

/** A check passes when it found no problem. */
export function resultOf(
  provider: string,
  check: CheckResult['check'],
  problems: Iterable<string>,
  passed: string = PASSED[check],
): CheckResult {
  const message = [...new Set(problems)].join(' ');
  return { provider, check, ok: !message, message: message || passed };
}

export function reportOf(checks: CheckResult[], warnings: string[] = []): ConformanceReport {
  const failures = checks.filter(({ ok }) => !ok).map((one) => `${one.provider} (${one.check}): ${one.message}`);
  return { ok: failures.length === 0, checks, failures, warnings };
}
