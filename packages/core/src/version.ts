declare const PACKAGE_VERSION: string;

/** The version of this copy of core. The build fills it in. */
export const CORE_VERSION: string = typeof PACKAGE_VERSION === 'string' ? PACKAGE_VERSION : '1.0.0';

/** Whether version `a` comes before `b`, by their first three numbers. A suffix such as `-rc1` is ignored. */
export function isOlderVersion(a: string, b: string): boolean {
  const [left = [], right = []] = [a, b].map((version) => /\d+(\.\d+)*/.exec(version)?.[0].split('.').map(Number));
  return ([0, 1, 2].map((i) => (left[i] ?? 0) - (right[i] ?? 0)).find(Boolean) ?? 0) < 0;
}
