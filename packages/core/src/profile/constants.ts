/** As a `fixedTemperature`: send no temperature at all. */
export const OMIT_TEMPERATURE = 'omit';

/** The wire protocols that the client has built in. */
export const API_MODES = ['chat_completions', 'anthropic_messages', 'codex_responses', 'gemini'] as const;
