// What `@hermes/provider-core/node` is in a worker or a browser. It can be bundled, and fails only when it is called.
import { ProviderError } from '../errors.js';

function needsNode(): never {
  throw new ProviderError('config', 'Files can be used only on Node. Here, give the key or token itself as apiKey.');
}

export {
  needsNode as applicationRoot,
  needsNode as hermesHome,
  needsNode as parseYaml,
  needsNode as readTextFile,
  needsNode as readYamlFile,
  needsNode as writeTarget,
  needsNode as writeTextFile,
};
