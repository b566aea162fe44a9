import { isatty } from 'node:tty';
import { EXIT } from '../exit.js';

/** npm and its kin pass on a signal that the whole process group has already had. */
const ECHO_MS = 500;

/** Calls `reload` at each SIGHUP, and resolves at the first signal to stop. A later one ends the process at once. */
export function untilStopped(reload: () => void): Promise<void> {
  const hadTerminal = isatty(process.stderr.fd);
  let first: number | undefined;
  return new Promise((resolve) => {
    const stop = (): void => {
      first ??= Date.now();
      if (Date.now() - first > ECHO_MS) process.exit(EXIT.interrupted);
      resolve();
    };
    // Closing a terminal sends SIGHUP too, and must not leave a server running unseen.
    const hangUp = (): void => {
      if (hadTerminal && !isatty(process.stderr.fd)) process.off('SIGHUP', hangUp).kill(process.pid, 'SIGHUP');
      else reload();
    };
    process.on('SIGINT', stop).on('SIGTERM', stop).on('SIGHUP', hangUp);
  });
}
