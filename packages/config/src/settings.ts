import { type JsonObject, ProviderError, type Reasoning } from '@hermes/provider-core';
import { EFFORTS } from '@hermes/provider-core/hooks';
import { didYouMean } from '@hermes/provider-core/internal';
import { compact } from '@hermes/provider-core/json';
import { parseYaml, readTextFile, type YamlFile } from '@hermes/provider-core/node';
import { readEndpoints, readEntries } from './endpoints.js';
import { readEnv } from './env-file.js';
import { type ConfigOptions, locate } from './options.js';
import type { Providers } from './providers.js';
import { type Keys, keysNamed, Section, type Source, settingOf } from './section.js';

const SECTIONS: Keys = keysNamed(
  'model',
  'agent',
  'providers',
  'custom_providers',
  'fallback_providers',
  'fallback_model',
  'provider_routing',
  'openrouter',
  'vertex',
  'bedrock',
);

/** Both files, opened. */
export interface Settings {
  file: string;
  /** Absent when there is no `config.yaml`. */
  text: string | undefined;
  root: Section;
  /** Those of `providers` and `custom_providers`, with or without a URL. */
  entries: Section[];
  providers: Providers;
  env: Record<string, string | undefined>;
}

export function parseConfig(text: string, file: string): Promise<YamlFile> {
  return parseYaml(text, file, (section) => settingOf(section, SECTIONS) !== undefined);
}

function readRouting(root: Section): JsonObject | undefined {
  const lists = ['only', 'ignore', 'order'];
  const routing = root.child('provider_routing', keysNamed(...lists, 'sort', 'require_parameters', 'data_collection'));
  const preferences = compact({
    ...Object.fromEntries(lists.map((name) => [name, routing.list(name)]).filter(([, list]) => list?.length)),
    sort: typeof routing.raw('sort') === 'object' ? routing.data('sort') : routing.text('sort')?.toLowerCase(),
    require_parameters: routing.flag('require_parameters') || undefined,
    data_collection: routing.text('data_collection')?.toLowerCase(),
  });
  // These say who may see a prompt, so they are never sent in part.
  if (routing.faults[0]) throw new ProviderError('config', routing.faults[0]);
  return preferences;
}

function readProviderOptions(root: Section): JsonObject | undefined {
  return compact({
    providerPreferences: readRouting(root),
    minCodingScore: root.child('openrouter', keysNamed('min_coding_score'), true).number('min_coding_score', 0, 1),
  });
}

/** Gives the cloud sections to their providers as the variables that those read. */
function applyCloudSections(root: Section, env: Settings['env']): void {
  const vertex = root.child('vertex', keysNamed('project_id', 'region'), true);
  const bedrock = root.child('bedrock', keysNamed('region'), true);
  const variables = {
    VERTEX_PROJECT_ID: env.VERTEX_PROJECT_ID || vertex.text('project_id'),
    VERTEX_REGION: env.VERTEX_REGION || vertex.text('region'),
    AWS_REGION: bedrock.text('region'),
  };
  Object.assign(env, compact(variables));
}

function readReasoning(agent: Section): Reasoning | undefined {
  const written = agent.text('reasoning_effort')?.toLowerCase();
  if (!written) return undefined;
  if (/^(none|disabled|false|off|no)$/.test(written)) return { enabled: false };
  const effort = EFFORTS.find((one) => one === written);
  if (effort) return { enabled: true, effort };
  const problem = `must be one of ${EFFORTS.join(', ')}, so it is ignored.${didYouMean(written, EFFORTS)}`;
  return agent.warn([agent.key('reasoning_effort')], problem);
}

/** The client options in the `agent` section. */
export function readAgent(root: Section): { reasoning?: Reasoning; maxRetries?: number } | undefined {
  const agent = root.child('agent', keysNamed('reasoning_effort', 'api_max_retries'), true);
  return compact({ reasoning: readReasoning(agent), maxRetries: agent.number('api_max_retries', 0) });
}

export async function openSettings(options: ConfigOptions): Promise<Settings> {
  const { configFile: file, envFile, env: given, base } = locate(options);
  const warnings: string[] = [];
  const env = await readEnv(envFile, given, warnings);
  const text = readTextFile(file);
  const yaml: Source['yaml'] = text
    ? await parseConfig(text, file)
    : { value: null, at: () => file, typed: String, isBare: () => false };
  const root = new Section({ yaml, env, warnings }, [], yaml.value, SECTIONS, true);
  if (root.faults[0]) throw new ProviderError('config', root.faults[0]);
  applyCloudSections(root, env);
  const entries = readEntries(root);
  const providers = { base, endpoints: readEndpoints(entries), providerOptions: readProviderOptions(root) };
  return { file, text, root, entries, providers, env };
}
