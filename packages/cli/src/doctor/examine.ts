import type { ModelList, ProviderProfile } from '@hermes/provider-core';
import { connect, type EndpointFlags } from '../connect.js';
import { credentialOf } from '../credential.js';
import type { Setup } from '../setup.js';
import { type Finding, failed } from './finding.js';
import { keyFinding } from './keys.js';
import { probe } from './probe.js';
import { reach } from './reach.js';
import type { Target } from './targets.js';

export interface ExamineOptions extends EndpointFlags {
  probe?: boolean;
  /** The variables of `.env` alone. */
  fileEnv: Setup['env'];
}

/** The cheapest model that the provider is known to serve, else the first that it lists. */
function modelToProbe(
  { defaultAuxModel, fallbackModels }: ProviderProfile,
  { models, source }: ModelList,
): string | undefined {
  const ids = models.map(({ id }) => id);
  return [defaultAuxModel, ...fallbackModels].find((id) => id && (source === 'fallback' || ids.includes(id))) ?? ids[0];
}

/** Checks one endpoint's key, then that it answers, then what it does. Each step needs the one before. */
export async function examine(setup: Setup, target: Target, options: ExamineOptions): Promise<Finding[]> {
  const { provider: subject, models } = target;
  try {
    const connection = await connect(setup, subject, options, { maxRetries: 0 });
    const { profile } = connection;
    const credential = await credentialOf(setup, profile);
    const key: Finding = { ...(await keyFinding(setup, profile, credential, options.fileEnv)), subject };
    if (key.status === 'error') return [key];

    const { findings, list } = await reach(connection, subject, models);
    if (!list || !options.probe || !target.probed || profile.operations?.chat === false) return [key, ...findings];
    const model = models[0] ?? modelToProbe(profile, list);
    const none: Finding = {
      subject,
      check: 'probe',
      status: 'error',
      message: 'There is no model to call.',
      fix: 'Give one with -m.',
    };
    return [key, ...findings, ...(model ? await probe({ ...connection, model }) : [none])];
  } catch (error) {
    return [failed(subject, 'settings', error)];
  }
}
