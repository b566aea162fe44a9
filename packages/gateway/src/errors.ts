import { type Failure, failureOf } from '@hermes/provider-dialects';

/** What the caller is told about anything thrown. An unexpected error may hold a secret, so only the log gets it. */
export function reported(thrown: unknown): Failure {
  const failure = failureOf(thrown);
  if (failure.unexpected) console.error(thrown);
  return failure;
}
