/**
 * Call this before importing a CommonJS library. In an ESM bundle that has no `require`, it defines a global one that
 * gives Node's built-in modules. Anywhere else it does nothing.
 */
export function provideRequire(): void;
