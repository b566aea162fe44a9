import { existsSync, readFileSync } from 'node:fs';

const folder = new URL('../../../shared/', import.meta.url);

/** Outside test data lives beside the checkout. Suites that need it are skipped without it. */
export const hasSharedData = existsSync(new URL('recordings', folder));

export const readShared = (path: string) => readFileSync(new URL(path, folder), 'utf8');

export const readSharedLines = (path: string) =>
  hasSharedData
    ? readShared(path)
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line))
    : [];
