import { ProviderError } from '@hermes/provider-core';
import {
  type Codecs,
  cohereRerank,
  geminiEmbed,
  openAiEmbed,
  openAiImage,
  openAiSpeech,
  openAiTranscribe,
} from '@hermes/provider-core/operations';
import type { Attempt } from '../../attempt/attempt.js';
import { runHook } from '../../target/hooks.js';

const USUAL: Codecs = {
  embed: openAiEmbed,
  rerank: cohereRerank,
  image: openAiImage,
  speech: openAiSpeech,
  transcribe: openAiTranscribe,
};

/** The codecs that go with each built-in chat protocol. */
const BY_API_MODE = new Map<string, Partial<Codecs>>([
  ['chat_completions', USUAL],
  ['codex_responses', USUAL],
  ['gemini', { embed: geminiEmbed }],
]);

function lacking({ profile }: Attempt, name: keyof Codecs): ProviderError {
  const { operations = {} } = profile;
  const declared = Object.entries({ chat: true, ...operations }).flatMap(([one, served]) =>
    served && one !== name ? [one] : [],
  );
  const advice =
    name in operations
      ? ''
      : ` If its server has the usual endpoint for it, call that URL as custom, or add operations: { ${name}: true } to the profile.`;
  return new ProviderError('config', `${profile.name} does not serve ${name}, only ${declared.join(', ')}.${advice}`);
}

/**
 * The codec for one attempt. It is chosen for each, because a fallback or a detour may need another. A profile that
 * says nothing may embed, and one that stands for any URL may do anything, since only its server knows.
 */
export async function chooseCodec<Name extends keyof Codecs>(attempt: Attempt, name: Name): Promise<Codecs[Name]> {
  const { profile, detour, context } = attempt;
  const declared = detour?.operations?.[name] ?? profile.operations?.[name];
  const chosen: unknown =
    typeof declared === 'function' ? await runHook<unknown>(profile, name, () => declared(context)) : declared;
  const companion = BY_API_MODE.get(context.apiMode)?.[name];
  if (chosen === true) return companion ?? USUAL[name];
  if (!chosen) {
    const assumed = declared === undefined && (name === 'embed' || profile.adoptsHostRules);
    if (assumed && companion) return companion;
    throw lacking(attempt, name);
  }
  const module = chosen as Partial<Record<'default' | Name, Codecs[Name]>>;
  const codec = [module, module[name], module.default].find((one) => one && 'run' in one);
  if (codec) return codec as Codecs[Name];
  throw new ProviderError('config', `operations.${name} of ${profile.name} gave no codec. A codec has a run function.`);
}
