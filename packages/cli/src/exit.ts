/** The exit codes. `usage` means that the input or the settings were refused before any call. */
export const EXIT = { ok: 0, failed: 1, usage: 2, auth: 4, interrupted: 130 } as const;

/** The user pressed Ctrl-C or left a prompt. */
export class Interrupted extends Error {}
