import { writeFileSync } from 'node:fs';

/** Writes under the first of `nameOf(1)`, `nameOf(2)` and so on that is free, and gives that name. */
export function saveNewFile(nameOf: (number: number) => string, bytes: Uint8Array): string {
  for (let number = 1; ; number++) {
    try {
      writeFileSync(nameOf(number), bytes, { flag: 'wx' });
      return nameOf(number);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
  }
}
