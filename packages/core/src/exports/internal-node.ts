// Like `/internal`, for what needs Node.
export { type ProviderFolder, providerDependencies, readProviderFolder } from '../discovery/inspect.js';
export { guardedName, LINKED_KEY } from '../discovery/linked.js';
export { owningPackage } from '../node/application-root.js';
