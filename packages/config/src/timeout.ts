import type { Choice } from './default-model.js';
import { endpointsAt, namesOf, readModels } from './endpoints.js';
import { CUSTOM, identify } from './providers.js';
import type { Section } from './section.js';
import type { Settings } from './settings.js';

const TIMEOUT = 'request_timeout_seconds';
const LONGEST_SECONDS = 1_000_000;

const secondsIn = (section: Section, name: string): number | undefined => section.number(name, 0.001, LONGEST_SECONDS);

/** The entries of `providers` that are about the default model's provider. One without a URL goes by its name. */
async function entriesAbout({ providers, entries }: Settings, { identity, connection }: Choice): Promise<Set<Section>> {
  const endpoints =
    identity.name === CUSTOM ? endpointsAt(providers.endpoints, connection.baseUrl) : [identity.endpoint ?? []].flat();
  const about = new Set(endpoints.map(({ section }) => section));
  for (const entry of entries.filter((one) => one.raw('base_url') === undefined)) {
    if ((await identify(providers, namesOf(entry)[0] ?? '')).name === identity.name) about.add(entry);
  }
  return about;
}

/** The default model's time limit, in milliseconds. A client has one limit, so another provider's is reported. */
export async function readTimeout(settings: Settings, primary: Choice | undefined): Promise<number | undefined> {
  let seconds = primary && secondsIn(primary.section, TIMEOUT);
  const about = primary && (await entriesAbout(settings, primary));
  for (const entry of settings.entries) {
    const general = secondsIn(entry, TIMEOUT);
    if (about?.has(entry)) {
      const [, own] = readModels(entry).find(([id]) => id === primary?.model) ?? [];
      seconds ??= (own && secondsIn(own, 'timeout_seconds')) ?? general;
    } else if (general)
      entry.warn([entry.key(TIMEOUT)], 'has no effect while the default model is at another provider.');
  }
  return seconds && Math.round(seconds * 1000);
}
