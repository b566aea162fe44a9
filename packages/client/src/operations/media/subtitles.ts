import type { TimedText, Transcript } from '@hermes/provider-core/operations';

const LONGEST_CUE = { characters: 80, seconds: 7 };

/** Joins words into cues that end with a sentence, or before they grow too long to read. */
function cuesOf(words: readonly TimedText[]): TimedText[] {
  const cues: TimedText[] = [];
  for (const word of words) {
    const cue = cues.at(-1);
    const isOpen =
      cue &&
      !/[.?!。]$/.test(cue.text) &&
      cue.text.length < LONGEST_CUE.characters &&
      word.end - cue.start < LONGEST_CUE.seconds;
    if (isOpen) Object.assign(cue, { text: `${cue.text} ${word.text}`, end: word.end });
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
    const line = text.replace(/\s+/g, ' ').replaceAll('-->', '->').trim();
    return `${format === 'srt' ? `${i + 1}\n` : ''}${time(start)} --> ${time(end)}\n${line}\n`;
  });
  return blocks && (format === 'vtt' ? ['WEBVTT\n', ...blocks] : blocks).join('\n');
}
