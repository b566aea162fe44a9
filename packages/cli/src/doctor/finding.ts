import { describeFailure } from '../failure.js';

/** One line of the doctor's report. Only an `error` makes the command fail. */
export interface Finding {
  /** `config`, `plugins`, `application`, a provider's name or, for a probe, `provider:model`. */
  subject: string;
  check: string;
  status: 'ok' | 'info' | 'warning' | 'error';
  message: string;
  fix?: string;
}

export function failed(subject: string, check: string, error: unknown): Finding {
  return { subject, check, status: 'error', ...describeFailure(error) };
}
