import { refuse } from '../failure.js';
import { variableName } from '../variable-name.js';

const WORD = '[a-z\\d]+(?:[._-][a-z\\d]+)*';
const NAME = new RegExp(`^(@${WORD}/)?(${WORD})$`);
const LONGEST = 60;

/** Everything that a new provider's name decides. None of it needs escaping. */
export interface Names {
  provider: string;
  package: string;
  folder: string;
  variable: string;
}

/** `acme`, `hermes-provider-acme` and `@corp/provider-acme` all make a provider named `acme`. */
export function namesFor(typed: string): Names {
  const [, scope, folder] = (typed.length <= LONGEST && NAME.exec(typed.toLowerCase())) || [];
  if (!folder || folder === 'node_modules') {
    const rule = `up to ${LONGEST} letters and digits, joined by "-", "." or "_"`;
    refuse(`"${typed}" cannot name a provider. Use ${rule}, such as acme-ai or @corp/acme. For a path, use --dir.`);
  }
  const provider = folder.replace(/^(hermes-)?provider-/, '');
  return {
    provider,
    package: scope ? scope + folder : `hermes-provider-${provider}`,
    folder,
    variable: variableName(`${provider}_API_KEY`),
  };
}
