import { reply, reportRecovery } from '../chat/reply.js';
import { connectModel } from '../connect.js';
import { Interrupted } from '../exit.js';
import { type PromptFlags, promptRequest } from '../input/prompt.js';
import { isInteractive } from '../input/stdin.js';
import { loadSetup } from '../setup.js';

export async function chat(words: string[], flags: PromptFlags): Promise<void> {
  const setup = await loadSetup();
  const connection = await connectModel(setup, flags.model, flags, { onEvent: reportRecovery });
  if (words.length === 0 && isInteractive()) {
    return (await import('../chat/conversation.js')).converse(setup, connection, flags);
  }
  const request = await promptRequest(words, flags);
  const stop = new AbortController();
  process.once('SIGINT', () => stop.abort(new Interrupted()));
  await reply(setup, connection, request, { signal: stop.signal, json: flags.json });
}
