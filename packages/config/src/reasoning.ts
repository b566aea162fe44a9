import type { Reasoning } from '@hermes/provider-core';
import { EFFORTS } from '@hermes/provider-core/hooks';
import { didYouMean } from '@hermes/provider-core/internal';
import type { YamlPath } from '@hermes/provider-core/node';
import type { Section } from './section.js';

/** The reasoning for every model, or a function that picks it for each. */
export type ConfigReasoning = Reasoning | ((target: { provider: string; model: string }) => Reasoning | undefined);

function readEffort(agent: Section, within: YamlPath, value: unknown): Reasoning | undefined {
  const written = agent.textAt(within, value)?.trim().toLowerCase();
  if (!written) return undefined;
  if (/^(none|disabled|false|off|no)$/.test(written)) return { enabled: false };
  const effort = EFFORTS.find((one) => one === written);
  if (effort) return { enabled: true, effort };
  return agent.warn(within, `must be one of ${EFFORTS.join(', ')}, so it is ignored.${didYouMean(written, EFFORTS)}`);
}

/** Hosts spell one model differently, as `claude-opus-4.5` and `claude-opus-4-5`. */
const normalize = (id: string): string => id.trim().toLowerCase().replaceAll('.', '-');

/** `agent.reasoning_effort`, and the models for which `agent.reasoning_overrides` replaces it. */
export function readReasoning(agent: Section): ConfigReasoning | undefined {
  const usual = readEffort(agent, [agent.key('reasoning_effort')], agent.raw('reasoning_effort'));
  const overrides = agent.entries('reasoning_overrides').flatMap(([name, value, within]) => {
    const reasoning = readEffort(agent, within, value);
    return reasoning ? [{ name, normal: normalize(name), reasoning }] : [];
  });
  if (overrides.length === 0) return usual;

  return ({ provider, model }) => {
    const id = normalize(model);
    const host = normalize(provider);
    const qualified = [host, host.replace(/^custom:/, '')].flatMap((one) => [`${one}:${id}`, `${one}/${id}`]);
    const override =
      overrides.find(({ normal }) => qualified.includes(normal)) ??
      overrides.find(({ name }) => name === model) ??
      overrides.find(({ normal }) => normal === id) ??
      overrides.find(({ normal }) => id.endsWith(`/${normal}`) || normal.endsWith(`/${id}`));
    return override?.reasoning ?? usual;
  };
}
