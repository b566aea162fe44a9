import manifest from '../../package.json' with { type: 'json' };

/** Some firewalls refuse the user agents of HTTP libraries. */
export const USER_AGENT: string = `hermes-cli/${manifest.version}`;
