// The `providerOptions` of each bundled provider, for the compiler. Nothing here exists at run time.
import type { ProviderNames } from './ids.js';

interface ReasoningGate {
  /** Whether the model reasons. With it, the server is not asked. */
  supportsReasoning?: boolean;
}

/** OpenRouter's routing. Its other keys are passed on as they are. */
interface ProviderPreferences {
  only?: readonly string[];
  ignore?: readonly string[];
  order?: readonly string[];
  sort?: string | object;
  allow_fallbacks?: boolean;
  require_parameters?: boolean;
  data_collection?: 'allow' | 'deny';
  [key: string]: unknown;
}

interface Routed extends ReasoningGate {
  /** Which hosts may serve the request, and in what order. */
  providerPreferences?: ProviderPreferences;
}

interface OllamaOptions {
  /** Ollama's context length, in tokens. */
  ollamaNumCtx?: number;
}

/** The options that each provider has of its own. */
interface OwnOptions {
  'ai-gateway': {
    /** The gateway's routing, such as `{ order: ['bedrock', 'anthropic'] }`. */
    gateway?: { order?: readonly string[]; only?: readonly string[]; [key: string]: unknown };
  };
  bedrock: {
    /** Default: `AWS_REGION`, then the shared config file. */
    region?: string;
    /** A profile in the shared config file. Default: `AWS_PROFILE`. */
    profile?: string;
  };
  copilot: ReasoningGate & {
    /** Where a GitHub token is exchanged for a Copilot token. */
    tokenExchangeUrl?: string;
  };
  custom: OllamaOptions;
  ollama: OllamaOptions;
  lmstudio: ReasoningGate;
  nous: Routed;
  'ollama-cloud': ReasoningGate;
  openrouter: Routed & {
    /** From 0 to 1, for the model `openrouter/pareto-code`. */
    minCodingScore?: number;
  };
  'qwen-oauth': {
    /** Sent as the request's `metadata`. */
    qwenSessionMetadata?: Record<string, unknown>;
  };
  vertex: {
    /** Default: `VERTEX_PROJECT_ID`, `GOOGLE_CLOUD_PROJECT`, then the project of the credentials. */
    projectId?: string | number;
    /** Default: `VERTEX_REGION`, `GOOGLE_CLOUD_LOCATION`, then `global`. */
    region?: string;
    /** A Google credentials file. Default: `VERTEX_CREDENTIALS_PATH`, then `GOOGLE_APPLICATION_CREDENTIALS`. */
    credentialsPath?: string;
  };
}

/** The options of each bundled provider, by name and by alias. */
export type BundledProviderOptions = {
  [Name in keyof ProviderNames]: ProviderNames[Name] extends keyof OwnOptions
    ? OwnOptions[ProviderNames[Name]]
    : object;
};
