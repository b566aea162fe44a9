import type { ProfileInput, ProfilePatch, ReasoningRule } from '@hermes/provider-core';
import { effortRule, localServer, THINKING_OFF, THINKING_ON } from '@hermes/provider-core/hooks';

/** Rows are plain data. A lookup validates the one that it finds, so it costs the same however many there are. */
type Row = (name: string, displayName: string, baseUrl: string, envVars: string[], more?: ProfilePatch) => ProfileInput;

/** For a vendor whose models think or do not, with no efforts. */
export const THINKING_SWITCH: ReasoningRule[] = [{ off: THINKING_OFF, on: THINKING_ON }];

const reasoning = [effortRule()];

/** A hosted vendor. */
export const hosted: Row = (name, displayName, baseUrl, envVars, more) => {
  const baseUrlEnvVar = `${name.toUpperCase().replaceAll('-', '_')}_BASE_URL`;
  return { name, displayName, baseUrl, baseUrlEnvVar, envVars, autoSelect: false, reasoning, ...more };
};

/** A server that users run themselves, at its usual address. */
export const local: Row = (name, displayName, baseUrl, ...rest) =>
  localServer({ ...hosted(name, displayName, baseUrl, ...rest), baseUrl });
