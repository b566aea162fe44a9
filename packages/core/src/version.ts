declare const PACKAGE_VERSION: string;

/** The version of this copy of core. The build fills it in. */
export const CORE_VERSION: string = typeof PACKAGE_VERSION === 'string' ? PACKAGE_VERSION : '1.0.0';
