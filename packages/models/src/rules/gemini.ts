import type { ModelRule } from '@hermes/provider-core';
import { LOW_TO_HIGH, LOW_TO_XHIGH, MINIMAL_TO_HIGH } from '../efforts.js';

export const GEMINI: readonly ModelRule[] = [
  { match: /gemini|gemma/, family: 'gemini' },
  { match: /gemma-?[1-3]/, thinking: 'never' },
  { match: /gemini/, thinking: 'level', efforts: LOW_TO_HIGH, signsToolCalls: true },
  { match: /gemini-(3(\.[0-6])?-flash|.*flash-lite|robotics)/, efforts: MINIMAL_TO_HIGH },
  { match: /gemini-.*flash-lite/, thinksByDefault: false },
  { match: /gemini-.*(hydrogen|neon)/, efforts: LOW_TO_XHIGH },
  { match: /gemini-.*helium/, efforts: ['minimal', ...LOW_TO_XHIGH] },
  { match: /gemini-3-pro-preview/, efforts: ['low', 'high'] },
  { match: /gemini-3\.1-flash-image/, efforts: ['minimal', 'high'] },
  { match: /gemini-nano-banana/, efforts: ['minimal', 'medium', 'high'] },
  { match: /gemini-[12]\b/, thinking: 'never', signsToolCalls: false },
  { match: /gemini-(2\.5|3-pro-image)/, thinking: 'budget', efforts: ['none', ...MINIMAL_TO_HIGH] },
  { match: /gemini-2\.5-pro/, efforts: MINIMAL_TO_HIGH },
];
