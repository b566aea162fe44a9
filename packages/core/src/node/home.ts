import { resolve } from 'node:path';
import type { Env } from '../profile/types.js';
import { os } from './builtins.js';

/** The folder of the user's plugins, configuration and logins: `HERMES_HOME`, else `~/.hermes`. */
export function hermesHome(env: Env = process.env): string {
  // No shell expands the `~` of a service file or a container's environment.
  return resolve((env.HERMES_HOME?.trim() || '~/.hermes').replace(/^~(?=$|[\\/])/, os.homedir));
}
