import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

/** Runs a script from this folder under a 256 MB heap, and gives the JSON that it prints. */
export async function runChild(script: string, ...args: string[]) {
  const file = fileURLToPath(new URL(script, import.meta.url));
  const flags = ['--max-old-space-size=256', '--expose-gc'];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, [...flags, file, ...args], {
    timeout: 500_000,
  });
  return { ...JSON.parse(stdout), stderr };
}
