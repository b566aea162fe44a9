import { join, resolve } from 'node:path';
import { defaultRegistry, type Env, type Registry } from '@hermes/provider-core';
import { hermesHome } from '@hermes/provider-core/node';

export interface ConfigOptions {
  /** The folder that holds `config.yaml` and `.env`. Default: `HERMES_HOME`, else `~/.hermes`. */
  home?: string;
  /** The variables that beat `.env`. Default: `process.env`. */
  env?: Env;
  /** The providers beneath the configured endpoints. Default: the default registry. */
  registry?: Registry;
}

/** The options with their defaults, and the two files that they lead to. */
export function locate(options: ConfigOptions): { configFile: string; envFile: string; env: Env; base: Registry } {
  const env = options.env ?? process.env;
  const home = options.home ? resolve(options.home) : hermesHome({ HERMES_HOME: process.env.HERMES_HOME, ...env });
  const base = options.registry ?? defaultRegistry();
  return { configFile: join(home, 'config.yaml'), envFile: join(home, '.env'), env, base };
}
