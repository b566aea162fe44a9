export function discover(_changed: () => void): undefined {
  return undefined;
}
