import { CommanderError } from 'commander';
import { EXIT } from './exit.js';
import { createProgram } from './program.js';

async function run(args: readonly string[]): Promise<void> {
  try {
    await createProgram().parseAsync(args.length > 0 ? args : ['--help'], { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.usage;
    else process.exitCode = (await import('./failure.js')).reportFailure(error);
  }
}

/** Runs `hermes-providers` with these arguments, and ends the process with its exit code. */
export async function main(args: readonly string[]): Promise<never> {
  const streams = [process.stdout, process.stderr];
  process.stderr.on('error', () => undefined);
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has had enough.
    if (error.code === 'EPIPE') process.exit();
    process.stderr.write(`error: Cannot write the output: ${error.message}\n`);
    process.exit(EXIT.failed);
  });
  await run(args);
  await Promise.all(streams.map((stream) => new Promise((flushed) => stream.write('', () => setImmediate(flushed)))));
  // A plugin may have left a timer or a socket open.
  process.exit();
}
