/** Words, digits, blanks, marks, East Asian characters and other letters, roughly as tokenizers split them. */
const PIECES =
  /( ?[A-Z]?[a-z]{1,32}| ?[A-Z]{1,32})|(\d{1,3})|( ?[!-/:-@[-`{-~]{1,32})|( ?[\u3000-\u9fff\uac00-\ud7af])|( ?[\p{L}\p{M}])|(\s{1,64})|./gsu;

/** About how many tokens a text has. The weights were fitted to OpenAI's o200k tokenizer. */
export function textTokens(text: string): number {
  let tokens = 0;
  for (const [piece, word, digits, marks, eastAsian, letter, blanks] of text.matchAll(PIECES)) {
    if (word) tokens += 1 + Math.max(0, piece.length - 7) / 6;
    else if (marks) tokens += 0.6 + Math.min(piece.length, 16) / 5;
    else if (blanks) tokens += 0.8 + piece.length / 20;
    else if (eastAsian) tokens += 0.8;
    else if (letter) tokens += 0.35;
    else tokens += digits ? 1 : piece.length;
  }
  return tokens;
}
