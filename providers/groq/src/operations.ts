import { openAiSpeech, orDefault, type SpeechCodec } from '@hermes/provider-core/operations';

export { timedTranscribe as transcribe } from '@hermes/provider-core/operations';

/** Orpheus speaks only WAV, and has no default voice. */
export const speech: SpeechCodec = {
  run(request, context) {
    const { model, adjust } = context;
    if (!model.includes('orpheus')) return openAiSpeech.run(request, context);
    const voice = orDefault(request.voice, 'voice', model.includes('arabic') ? 'fahad' : 'troy', adjust);
    return openAiSpeech.run({ ...request, voice, response_format: request.response_format ?? 'wav' }, context);
  },
};
