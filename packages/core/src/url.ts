/** The lower-case host of a URL, or `''` when it is not one. */
export function hostnameOf(url: string): string {
  return URL.canParse(url) ? new URL(url).hostname : '';
}

/** Whether two URLs have the same scheme, host and port. */
export function sameOrigin(a: string, b: string): boolean {
  return URL.canParse(a) && URL.canParse(b) && new URL(a).origin === new URL(b).origin;
}

/** Whether `hostname` is `domain` or one of its subdomains. */
export function hostMatches(hostname: string, domain: string): boolean {
  return hostname === domain || hostname.endsWith(`.${domain}`);
}

/** The path of a URL, without trailing slashes. */
export function pathOf(url: string): string {
  let path = URL.canParse(url) ? new URL(url).pathname : '';
  while (path.endsWith('/')) path = path.slice(0, -1);
  return path;
}

/**
 * The URL with `pattern` replaced in its path, which has no trailing slash. The query stays.
 * @example replaceInPath('http://gpu:8080/v1/', /(\/v1)?$/, '/tokenize') // http://gpu:8080/tokenize
 */
export function replaceInPath(url: string, pattern: RegExp, replacement = ''): string {
  return Object.assign(new URL(url), { pathname: pathOf(url).replace(pattern, replacement) }).href;
}

/**
 * Appends `path`, which may hold a query, to a base URL. The base keeps its prefix and its own query, and a
 * version segment that ends the one and starts the other appears once. So does a whole path that the base ends with.
 */
export function joinUrl(baseUrl: string, path: string): string {
  const url = new URL(baseUrl);
  const [suffix = '', query] = path.split('?');
  const prefix = pathOf(baseUrl);
  const version = /^\/v\d\w*(?=\/)/.exec(suffix)?.[0];
  const rest = version && prefix.endsWith(version) ? suffix.slice(version.length) : suffix;
  url.pathname = prefix.endsWith(suffix) ? prefix : prefix + rest;
  for (const [name, value] of new URLSearchParams(query)) url.searchParams.set(name, value);
  return url.href;
}

/** Whether a host name or address means this machine. An IPv6 address may have brackets. */
export function isLoopback(hostname: string): boolean {
  return /^(localhost|127(\.\d+){3}|::1|\[::1\])$/.test(hostname);
}

/** The address in a variable. `set` on Windows and Docker's env files leave its quotes on, and a bare IPv6 host needs brackets. */
export function addressIn(variable: string | undefined): string | undefined {
  const address = variable
    ?.trim()
    .replace(/^(["'])(.*)\1$/, '$2')
    .trim();
  return address?.includes(':') && URL.canParse(`http://[${address}]`) ? `[${address}]` : address;
}
