// An `import` of node:fs would also load Node's streams, which adds 2 ms to the first lookup.
export const fs: typeof import('node:fs') = process.getBuiltinModule('node:fs');
