/** Workers and browsers have no files to search. */
export function discover(): undefined {
  return undefined;
}
