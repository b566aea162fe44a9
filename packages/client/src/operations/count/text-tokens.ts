/** A kind of character. A run of up to `longest` of them is one piece, roughly as tokenizers split a text. */
interface Kind {
  pattern: RegExp;
  longest: number;
  /** Whether a space before the run belongs to the piece. */
  takesSpace: boolean;
  /** The tokens in a piece of this length. The weights were fitted to OpenAI's o200k tokenizer. */
  tokens(length: number): number;
}

const word = (length: number): number => 1 + Math.max(0, length - 7) / 6;
const LOWER: Kind = { pattern: /[a-z]/, longest: 32, takesSpace: true, tokens: word };
const UPPER: Kind = { pattern: /[A-Z]/, longest: 32, takesSpace: true, tokens: word };
const KINDS: Kind[] = [
  LOWER,
  UPPER,
  { pattern: /\d/, longest: 3, takesSpace: false, tokens: () => 1 },
  { pattern: /[!-~]/, longest: 32, takesSpace: true, tokens: (length) => 0.6 + Math.min(length, 16) / 5 },
  // Chinese, Japanese and Korean, then the letters of other scripts.
  { pattern: /[\u3000-\u9fff\uac00-\ud7af]/, longest: 1, takesSpace: true, tokens: () => 0.8 },
  { pattern: /[\p{L}\p{M}]/u, longest: 1, takesSpace: true, tokens: () => 0.35 },
  { pattern: /\s/, longest: 64, takesSpace: false, tokens: (length) => 0.8 + length / 20 },
  { pattern: /./s, longest: 1, takesSpace: false, tokens: () => 1 },
];

/** For each UTF-16 code that has been seen, one more than the index of its kind. */
const known = new Uint8Array(0x10000);

const indexOfKind = (character: string): number => KINDS.findIndex(({ pattern }) => pattern.test(character));

function kindAt(text: string, at: number): Kind | undefined {
  if (at >= text.length) return undefined;
  const code = text.charCodeAt(at);
  known[code] ||= 1 + indexOfKind(String.fromCharCode(code));
  return KINDS[(known[code] as number) - 1];
}

/** About how many tokens a text has. */
export function textTokens(text: string): number {
  let tokens = 0;
  for (let at = 0; at < text.length; ) {
    const start = at;
    if (text[at] === ' ' && kindAt(text, at + 1)?.takesSpace) at++;
    // A capital belongs to the word that it begins.
    if (kindAt(text, at) === UPPER && kindAt(text, at + 1) === LOWER) at++;
    const kind = kindAt(text, at) as Kind;
    const limit = at + kind.longest;
    do at++;
    while (at < limit && kindAt(text, at) === kind);
    tokens += kind.tokens(at - start);
  }
  return tokens;
}
