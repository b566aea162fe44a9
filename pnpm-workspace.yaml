packages: [packages/*, providers/*, standalone, examples]
verifyDepsBeforeRun: install
engineStrict: true
shellEmulator: true
updateNotifier: false
ignoredBuiltDependencies: [esbuild, "@google/genai", protobufjs]
overrides:
  # knip pins 5.1.0, which needs Node 22.
  knip>strip-json-comments: 5.0.3
