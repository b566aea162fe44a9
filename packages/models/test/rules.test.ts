import { applicableRules, mergeRules, validateModelRules } from '@hermes/provider-core/internal';
import { expect, test } from 'vitest';
import * as hosts from '../src/hosts/index.js';
import { MODEL_RULES } from '../src/index.js';

const modelRules = (model) => mergeRules(applicableRules(MODEL_RULES, 'any', model));

test.each(Object.entries({ MODEL_RULES, ...hosts }))('%s holds only valid rules', (name, rules) => {
  expect(() => validateModelRules(rules, name)).not.toThrow();
});

test.each([
  ['us.anthropic.claude-opus-4-8', 'adaptive', 128000],
  ['anthropic/claude-sonnet-4.6', 'adaptive', 64000],
  ['claude-opus-4-6', 'adaptive', 128000],
  ['claude-opus-4-10', 'adaptive', 128000],
  ['claude-muse-7', 'adaptive', 128000],
  ['claude-opus-4-5-20251101', 'budget', 64000],
  ['claude-opus-4-20250514', 'budget', 32000],
  ['anthropic/claude-opus-4.1', 'budget', 32000],
  ['Claude-Sonnet-4', 'budget', 64000],
  ['claude-3-7-sonnet-latest', 'budget', 128000],
  ['claude-3.5-haiku', 'never', 8192],
  ['claude-3-opus-20240229', 'never', 4096],
])('%s thinks by %s, with a cap of %i', (model, thinking, defaultMaxTokens) => {
  expect(modelRules(model)).toMatchObject({ family: 'claude', thinking, defaultMaxTokens });
});

test.each(['mimosa-7b', 'optimimo', 'neo1-chat', 'o100-base', 'EleutherAI/gpt-j-6b', 'groking', 'k30'])(
  '%s is not taken for a model with a similar name',
  (model) => {
    expect(modelRules(model)).toEqual({});
  },
);

test.each([
  ['claude-sonnet-7', 'claude-sonnet-5-6'],
  ['ft:gpt-4.1-mini:acme::abc', 'gpt-4.1-mini'],
  ['gpt-7-sol', 'gpt-6.2-sol'],
  ['claude-sonnet-5@20260630', 'claude-sonnet-5'],
  ['claude-sonnet-5-20260630', 'claude-sonnet-5'],
  ['grok-6', 'grok-4.7'],
])('%s has the rules of %s', (model, known) => {
  expect(modelRules(model)).toEqual(modelRules(known));
});
