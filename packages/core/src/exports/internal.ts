// Shared by this repository's own packages. It is no part of the contract, and no provider may import it.
export { andThen, isPending } from '../and-then.js';
export { memo } from '../cache.js';
export { givenKeys, hasOwnKey, type KeySource, keyFromEnv, keySources, needsKey } from '../credentials.js';
// The client's build imports these from here, so that it loads fewer files.
export * from '../index.js';
export { applicableRules, mergeRules } from '../models/resolve.js';
export { validateModelRules } from '../models/validate.js';
export { joinBytes } from '../operations/bytes.js';
export { API_MODES, DEFAULT_API_MODE } from '../profile/constants.js';
export { hostnamesOf, isProfile } from '../profile/define.js';
export { NO_CREDENTIALS } from '../profile/extend.js';
export { secretsIn } from '../profile/secrets.js';
export { overlayRegistry } from '../registry/overlay.js';
export { splitModel } from '../registry/split-model.js';
export { mapValues } from '../schema/map-schema.js';
export { isUnchanging, markUnchanging } from '../schema/rewrite-once.js';
export { isSecretName, MASK } from '../secret-names.js';
export { didYouMean } from '../suggest.js';
export { addressIn } from '../url.js';
export { matchWildcard } from '../wildcard.js';
export * from './hooks.js';
export * from './json.js';
export * from './protocol.js';
export * from './schema.js';
