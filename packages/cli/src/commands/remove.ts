import { hermesHome } from '@hermes/provider-core/node';
import { refuse } from '../failure.js';
import { homePackages, npm } from '../home-packages.js';
import { done, stdout } from '../terminal/screen.js';

export async function remove(name: string, flags: { json?: boolean }): Promise<void> {
  const installed = homePackages();
  const named = installed.filter((one) => one.package === name);
  const providing = installed.filter(({ providers }) =>
    providers.some((one) => one.toLowerCase() === name.toLowerCase()),
  );
  const [found, ...others] = named.length > 0 ? named : providing;
  const listed = (packages: typeof installed): string => packages.map((one) => one.package).join(', ') || 'none';
  if (!found) refuse(`${name} was not added to ${hermesHome()}. The packages there: ${listed(installed)}.`);
  if (others.length > 0) refuse(`Several packages provide ${name}. Name one of them: ${listed(providing)}.`);
  await npm('uninstall', [found.package]);
  if (flags.json) stdout.json(found);
  done(`Removed ${found.package}.`);
}
