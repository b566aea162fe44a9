// Importing a built-in module as ESM evaluates all of its lazy exports. For these, that adds 3 ms to the first lookup.
export const asyncHooks: typeof import('node:async_hooks') = process.getBuiltinModule('node:async_hooks');
export const fs: typeof import('node:fs') = process.getBuiltinModule('node:fs');
export const nodeModule: typeof import('node:module') = process.getBuiltinModule('node:module');
export const nodeUrl: typeof import('node:url') = process.getBuiltinModule('node:url');
export const os: typeof import('node:os') = process.getBuiltinModule('node:os');
