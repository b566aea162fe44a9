// In an ESM bundle, esbuild leaves a CommonJS library's `require('node:net')` to a global `require`, which Node does not
// have. This file is CommonJS too, so its own `require` fails in just the same cases.
exports.provideRequire = () => {
  try {
    require('node:path');
  } catch {
    globalThis.require = (name) => {
      const builtin = process.getBuiltinModule(name);
      if (builtin) return builtin;
      throw Object.assign(new Error(`Cannot find module '${name}' in this bundle.`), { code: 'MODULE_NOT_FOUND' });
    };
  }
};
