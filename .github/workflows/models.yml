name: Model facts

# A failed run means that a source knows something that packages/models does not. docs/models.md says what to do.
on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  compare:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: '"$(node scripts/pnpm.mjs)" install --frozen-lockfile'
      - run: node scripts/models/compare.mjs --latest
