/** Google's library needs Node, and is loaded on first use. */
export async function loadGoogleAuth(): Promise<typeof import('google-auth-library')> {
  (await import('@hermes/provider-core/require')).provideRequire();
  return import('google-auth-library');
}
