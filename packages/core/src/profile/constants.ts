/** As a `fixedTemperature`: send no temperature at all. */
export const OMIT_TEMPERATURE = 'omit';

/** The wire protocols that the client has built in. */
export const API_MODES = ['chat_completions', 'anthropic_messages', 'codex_responses', 'gemini'] as const;

/** The protocol of a profile, or of a reasoning rule, that names none. */
export const DEFAULT_API_MODE = 'chat_completions';
