import { ProviderError } from '@hermes/provider-core';
import { sameOrigin } from '@hermes/provider-core/hooks';
import { type Connection, layered, withoutCredentials } from './connection.js';
import type { Choice } from './default-model.js';
import { type Identity, identify, type Providers } from './providers.js';
import type { Override } from './registry.js';

const hasSettings = (connection: Connection): boolean => Object.keys(connection).length > 0;

/** An endpoint's key, headers and certificates are for its own server, and do not follow it to another. */
function movedTo(identity: Identity, baseUrl: string): Identity {
  const { endpoint } = identity;
  if (!endpoint || sameOrigin(baseUrl, endpoint.connection.baseUrl ?? '')) return identity;
  return { ...identity, endpoint: { ...endpoint, connection: withoutCredentials(endpoint.connection) } };
}

/** When `key_env` names a variable that is not set, the provider's saved key must not be sent in its place. */
function withOwnKeyOnly({ connection, section }: Choice): Connection {
  const { keyEnv, apiKey } = connection;
  if (!keyEnv || apiKey || section.source.env[keyEnv]?.trim()) return connection;
  const missing = (): never => {
    throw new ProviderError('config', section.describe([], `needs an API key. Set ${keyEnv}.`));
  };
  return { ...connection, apiKey: missing };
}

/**
 * Turns the models that the file names into model strings. Their settings stay behind in the registry, so the
 * options that `loadConfig` returns hold no URL, header or key.
 */
export class Overrides {
  readonly byName: Map<string, Override> = new Map();
  readonly #providers: Providers;

  constructor(providers: Providers) {
    this.#providers = providers;
  }

  /** The default model's settings apply to every call to its provider. */
  async addDefault(choice: Choice): Promise<string | undefined> {
    const { provider, model, identity, connection } = choice;
    if (hasSettings(connection)) this.byName.set(identity.name, choice);
    if ((connection.fault && !model) || (await this.#isAmbiguous(choice))) return this.#addPrivate(choice, 'default');
    return model && `${provider}:${model}`;
  }

  /** A fallback's or an alias's settings apply to it alone. With its own URL, it gets none of the default model's. */
  async add(choice: Choice, role: string): Promise<string> {
    const { provider, model, identity } = choice;
    const connection = withOwnKeyOnly(choice);
    if (!hasSettings(connection) && !(await this.#isAmbiguous(choice))) return `${provider}:${model}`;
    if (connection.baseUrl)
      return this.#addPrivate({ ...choice, connection, identity: movedTo(identity, connection.baseUrl) }, role);
    const shared = this.byName.get(identity.name)?.connection ?? {};
    return this.#addPrivate({ ...choice, connection: layered(shared, connection) }, role);
  }

  /** Gives a choice its own copy of its provider, and returns the model string that reaches the copy. */
  #addPrivate(choice: Choice, role: string): string {
    this.byName.set(`config:${role}`, choice);
    return `config:${role}:${choice.model}`;
  }

  /** Whether `provider:model` would be read as another provider, as `custom:qwen:7b` is beside an endpoint named qwen. */
  async #isAmbiguous({ provider, model = '' }: Choice): Promise<boolean> {
    if (provider.includes(':') || !model.includes(':')) return false;
    return (await identify(this.#providers, `${provider}:${model.split(':')[0]}`)).known;
  }
}
