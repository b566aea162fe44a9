// Ollama's `/v1` embeds only the start of a text that does not fit the context, and says nothing. The token count gives
// it away: a text that was cut has the same count after words are added to its end.
import { ProviderError } from '@hermes/provider-core';
import { type EmbedCodec, openAiEmbed } from '@hermes/provider-core/operations';
import { SAFE_BYTES } from './reroute.js';

const bytesOf = (text: string): number => new TextEncoder().encode(text).length;

/** The usual format, with the longest text of each batch checked. */
export const embed: EmbedCodec = {
  ...openAiEmbed,
  async run(request, context) {
    const longest = request.input.reduce((most, text) => (bytesOf(text) > bytesOf(most) ? text : most), '');
    if (bytesOf(longest) > SAFE_BYTES.embed) {
      const count = async (text: string): Promise<number | undefined> =>
        (await openAiEmbed.run({ input: [text] }, context)).usage?.inputTokens;
      const tokens = await count(longest);
      if (tokens && tokens === (await count(`${longest} One two three.`)))
        throw new ProviderError('context_overflow', `Ollama reads only ${tokens} tokens of a text. Shorten it.`);
    }
    return openAiEmbed.run(request, context);
  },
};
