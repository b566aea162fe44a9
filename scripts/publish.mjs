// Publishes each package whose version is not in the registry yet. The release workflow runs it.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, workspacePackages } from './workspace.mjs';

const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: name } = process.env;
if (!server || !name) throw new Error('Releases are published by .github/workflows/release.yml, not by hand.');

// npm refuses provenance unless each manifest names the repository that the workflow runs in.
for (const { dir, manifest } of workspacePackages()) {
  const repository = { type: 'git', url: `git+${server}/${name}.git`, directory: dir };
  writeFileSync(join(root, dir, 'package.json'), `${JSON.stringify({ ...manifest, repository }, null, 2)}\n`);
}
execFileSync(join(root, 'node_modules/.bin/changeset'), ['publish'], { cwd: root, stdio: 'inherit' });
