#!/usr/bin/env node
await import(new URL('bin.js', import.meta.resolve('@hermes/provider-cli/package.json')));
