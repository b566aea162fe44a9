import { defineProvider, type HookContext, type Route } from '@hermes/provider-core';
import { effortRule } from '@hermes/provider-core/hooks';

const PATH = '/ai-gateway/mlflow/v1';

/** Databricks' tools take the workspace with or without a scheme, and as copied from the browser. */
function route({ baseUrl, env }: HookContext): Route | undefined {
  const host = env.DATABRICKS_HOST?.trim();
  const workspace = host?.includes('://') ? host : `https://${host}`;
  return host && URL.canParse(workspace) && baseUrl.startsWith(host) && baseUrl.endsWith(PATH)
    ? { baseUrl: new URL(workspace).origin + PATH }
    : undefined;
}

export default defineProvider({
  name: 'databricks',
  displayName: 'Databricks',
  signupUrl: 'https://www.databricks.com/',
  envVars: ['DATABRICKS_TOKEN'],
  baseUrl: `\${DATABRICKS_HOST}${PATH}`,
  baseUrlEnvVar: 'DATABRICKS_BASE_URL',
  hostnames: [],
  supportsHealthCheck: false,
  maxTokensField: 'max_tokens',
  fallbackModels: ['databricks-gpt-5-5', 'databricks-claude-opus-4-7', 'databricks-gpt-5-4-nano'],
  // Claude takes a `thinking` object here, and no effort.
  reasoning: [{ models: /claude/ }, effortRule()],
  route,
});
