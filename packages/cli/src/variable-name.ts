/** Any name, as that of an environment variable: `acme-ai` gives `ACME_AI`. */
export function variableName(name: string): string {
  return name.toUpperCase().replace(/\W/g, '_').replace(/^\d/, '_$&');
}
