import { defineProvider, type ProviderProfile } from '@hermes/provider-core';
import { THINKING_OFF, THINKING_ON } from '@hermes/provider-core/hooks';

const xiaomi = defineProvider({
  name: 'xiaomi',
  aliases: ['mimo', 'xiaomi-mimo'],
  displayName: 'Xiaomi MiMo',
  envVars: ['XIAOMI_API_KEY'],
  baseUrl: 'https://api.xiaomimimo.com/v1',
  baseUrlEnvVar: 'XIAOMI_BASE_URL',
  hostnames: ['xiaomimimo.com'],
  supportsVision: true,
  // List-type tool content draws 400 "text is not set".
  supportsVisionToolMessages: false,
  // /models answers 401 to valid keys.
  supportsHealthCheck: false,
  fallbackModels: ['mimo-v2.6-pro', 'mimo-v2.6-flash', 'mimo-v2.6-pro-ultraspeed'],
  reasoningEcho: 'required',
  reasoning: [{ off: THINKING_OFF, on: THINKING_ON }],
});

export default xiaomi;

/** The Token Plan subscription in one of its clusters. */
function tokenPlan(cluster: string, place: string): ProviderProfile {
  const prefix = `XIAOMI_TOKEN_PLAN_${cluster.toUpperCase()}`;
  return defineProvider({
    ...xiaomi,
    name: `xiaomi-token-plan-${cluster}`,
    aliases: [],
    displayName: `Xiaomi Token Plan (${place})`,
    envVars: [`${prefix}_API_KEY`, 'XIAOMI_API_KEY'],
    baseUrl: `https://token-plan-${cluster}.xiaomimimo.com/v1`,
    baseUrlEnvVar: `${prefix}_BASE_URL`,
    hostnames: [],
    fallbackModels: ['mimo-v2.6-pro', 'mimo-v2.6-flash'],
  });
}

export const xiaomiTokenPlanAms = tokenPlan('ams', 'Europe');
export const xiaomiTokenPlanCn = tokenPlan('cn', 'China');
export const xiaomiTokenPlanSgp = tokenPlan('sgp', 'Singapore');
