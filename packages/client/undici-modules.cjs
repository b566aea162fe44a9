// Every import of undici. Its index costs about 45 ms more than these modules alone, and `import` about 12 ms more
// than `require`, because Node first scans the file for its exports. Bundlers can follow these literal calls.
require('@hermes/provider-core/require').provideRequire();

exports.loadClient = () => require('undici/lib/dispatcher/client.js');
exports.loadConnector = () => require('undici/lib/core/connect.js');
exports.loadProxyAgent = () => require('undici').ProxyAgent;
