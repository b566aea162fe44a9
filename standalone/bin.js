#!/usr/bin/env node
const [command, ...args] = process.argv.slice(2);
if (command === 'install') (await import('./install/index.js')).main(args);
else await import(new URL('bin.js', import.meta.resolve('@hermes/provider-cli/package.json')));
