/** Stands in for content that is blank, where blank content is refused. */
export const PLACEHOLDER = '(empty)';

export function isBlank(text: string): boolean {
  return text.trim() === '';
}
