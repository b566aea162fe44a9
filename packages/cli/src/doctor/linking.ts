import { asObject } from '@hermes/provider-core/json';
import { readManifest } from '../home-packages.js';
import { currentProject, inspectLink, LINK_FILE } from '../link-file.js';
import { type Finding, failed } from './finding.js';

/** Tools whose output runs without the application's node_modules, as named in dependencies or scripts. */
const BUNDLER =
  /(?:^|[\s/])(next|nuxt|astro|vite|webpack|esbuild|rollup|rolldown|parcel|tsup|tsdown|ncc|rspack|wrangler|nitro|nitropack|serverless|sst|aws-cdk-lib|bun build|deno compile)(?=$|\s)/;

function bundlerOf(root: string): string | undefined {
  const { dependencies, devDependencies, scripts } = readManifest(root);
  const names = Object.keys({ ...asObject(dependencies), ...asObject(devDependencies) });
  return BUNDLER.exec([...names, ...Object.values(asObject(scripts))].join(' '))?.[1];
}

function linkFinding(root: string): Pick<Finding, 'status' | 'message' | 'fix'> | undefined {
  const { path, packages, state } = inspectLink(root);
  if (state === 'current') return { status: 'ok', message: `${path} is up to date.` };
  if (state === 'stale') return { status: 'error', message: `${path} is stale.`, fix: 'Run "hermes-providers link".' };
  if (packages.length === 0) return undefined;
  const bundler = bundlerOf(root);
  const bundle = bundler ? `${root} uses ${bundler}, whose bundle` : `A bundle of ${root}`;
  return {
    status: bundler ? 'warning' : 'info',
    message: `${bundle} would leave out ${packages.join(', ')}.`,
    fix: `Run "hermes-providers link", and import ${LINK_FILE} in the application.`,
  };
}

/** Whether the application's provider packages would survive bundling. */
export async function linkFindings(): Promise<Finding[]> {
  const [subject, check] = ['application', 'link'];
  try {
    const root = await currentProject();
    const finding = root && linkFinding(root);
    return finding ? [{ subject, check, ...finding }] : [];
  } catch (error) {
    return [failed(subject, check, error)];
  }
}
