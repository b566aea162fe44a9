declare const PACKAGE_VERSION: string;

/** Some firewalls refuse the user agents of HTTP libraries. The build fills in the version. */
export const USER_AGENT: string = `hermes-cli/${typeof PACKAGE_VERSION === 'string' ? PACKAGE_VERSION : '0.0.0'}`;
