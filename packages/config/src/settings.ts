import { dirname } from 'node:path';
import { type JsonObject, ProviderError } from '@hermes/provider-core';
import { secretsIn } from '@hermes/provider-core/internal';
import { compact } from '@hermes/provider-core/json';
import { parseYaml, readTextFile, type YamlFile } from '@hermes/provider-core/node';
import { readEndpoints, readEntries, readTunings } from './endpoints.js';
import { readEnv } from './env-file.js';
import { type ConfigOptions, locate } from './options.js';
import type { Providers } from './providers.js';
import { type ConfigReasoning, readReasoning } from './reasoning.js';
import { type Keys, keysNamed, Section, type Source, settingOf } from './section.js';

const SECTIONS: Keys = keysNamed(
  'model',
  'model_aliases',
  'model_rules',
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

/** What was read from `config.yaml` and `.env`. */
export interface Settings {
  file: string;
  /** Absent when there is no `config.yaml`. */
  text: string | undefined;
  root: Section;
  providers: Providers;
  env: Record<string, string | undefined>;
}

export function parseConfig(text: string, file: string): Promise<YamlFile> {
  return parseYaml(text, file, (section) => settingOf(section, SECTIONS) !== undefined);
}

function readRouting(root: Section, filled: string[]): JsonObject | undefined {
  const lists = ['only', 'ignore', 'order'];
  const routing = root.child('provider_routing', keysNamed(...lists, 'sort', 'require_parameters', 'data_collection'));
  const preferences = compact({
    ...Object.fromEntries(lists.map((name) => [name, routing.list(name)]).filter(([, list]) => list?.length)),
    sort: typeof routing.raw('sort') === 'object' ? routing.data('sort') : routing.text('sort')?.toLowerCase(),
    require_parameters: routing.flag('require_parameters') || undefined,
    data_collection: routing.text('data_collection')?.toLowerCase(),
  });
  // These settings decide which hosts may see a prompt, so a mistake in one is an error and not a warning.
  if (routing.faults[0]) throw new ProviderError('config', routing.faults[0]);
  filled.push(...routing.filled);
  return preferences;
}

function readProviderOptions(root: Section, filled: string[]): JsonObject | undefined {
  return compact({
    providerPreferences: readRouting(root, filled),
    minCodingScore: root.child('openrouter', keysNamed('min_coding_score'), true).number('min_coding_score', 0, 1),
  });
}

/** Gives the cloud sections to their providers as the variables that those read. It returns what `${VAR}` filled in. */
function applyCloudSections(root: Section, env: Settings['env']): string[] {
  const vertex = root.child('vertex', keysNamed('project_id', 'region'), true);
  const bedrock = root.child('bedrock', keysNamed('region'), true);
  const variables = {
    VERTEX_PROJECT_ID: env.VERTEX_PROJECT_ID || vertex.text('project_id'),
    VERTEX_REGION: env.VERTEX_REGION || vertex.text('region'),
    AWS_REGION: bedrock.text('region'),
  };
  Object.assign(env, compact(variables));
  return [...vertex.filled, ...bedrock.filled];
}

/** The client options in the `agent` section. */
export function readAgent(root: Section): { reasoning?: ConfigReasoning; maxRetries?: number } | undefined {
  const agent = root.child('agent', keysNamed('reasoning_effort', 'reasoning_overrides', 'api_max_retries'), true);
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
  const root = new Section({ yaml, folder: dirname(file), env, warnings }, [], yaml.value, SECTIONS, true);
  if (root.faults[0]) throw new ProviderError('config', root.faults[0]);
  const filled = applyCloudSections(root, env);
  const entries = readEntries(root);
  const providers = {
    base,
    endpoints: readEndpoints(entries),
    tunings: readTunings(entries),
    providerOptions: readProviderOptions(root, filled),
    secrets: secretsIn({ filled }),
  };
  return { file, text, root, providers, env };
}
