import type { TimedText, Transcript } from '@hermes/provider-core/operations';

const LONGEST_CUE = { characters: 80, seconds: 7 };
/** Chinese, Japanese and Thai put no space between words. */
const UNSPACED = /^[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Thai}，？！]{2}$/u;

const joined = (text: string, word: string): string =>
  text + (UNSPACED.test(text.slice(-1) + word.charAt(0)) ? '' : ' ') + word;

/** Joins words into cues that end with a sentence, or before they grow too long to read. */
function cuesOf(words: readonly TimedText[]): TimedText[] {
  const cues: TimedText[] = [];
  for (const word of words) {
    const cue = cues.at(-1);
    const isOpen =
      cue &&
      !/[.?!。？！]$/.test(cue.text) &&
      cue.text.length < LONGEST_CUE.characters &&
      word.end - cue.start < LONGEST_CUE.seconds;
    if (isOpen) Object.assign(cue, { text: joined(cue.text, word.text), end: word.end });
    else cues.push({ ...word });
  }
  return cues;
}

/** A transcript as SubRip or WebVTT, if it has any timings. */
export function subtitles({ segments, words }: Transcript, format: 'srt' | 'vtt'): string | undefined {
  const cues = segments ?? (words && cuesOf(words));
  const time = (seconds: number): string =>
    new Date(Math.round(seconds * 1000))
      .toISOString()
      .slice(11, 23)
      .replace('.', format === 'srt' ? ',' : '.');
  const blocks = cues?.map(({ text, start, end }, i) => {
    const plain = text
      .replace(/\s+/g, ' ')
      .replace(/-+>?/g, (run) => (run.endsWith('>') ? '->' : run))
      .trim();
    // WebVTT reads these two as markup.
    const line = format === 'vtt' ? plain.replaceAll('&', '&amp;').replaceAll('<', '&lt;') : plain;
    return `${format === 'srt' ? `${i + 1}\n` : ''}${time(start)} --> ${time(end)}\n${line}\n`;
  });
  return blocks && (format === 'vtt' ? ['WEBVTT\n', ...blocks] : blocks).join('\n');
}
