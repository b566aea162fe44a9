import { reply } from '../chat/reply.js';
import { connectModel, type ModelConnection } from '../connect.js';
import { Interrupted } from '../exit.js';
import { type PromptFlags, readRequest } from '../input/prompt.js';
import { isInteractive } from '../input/stdin.js';
import { reportRecovery } from '../recovery.js';
import { loadSetup } from '../setup.js';

export async function chat(words: string[], flags: PromptFlags): Promise<void> {
  const setup = await loadSetup();
  const connectTo = (model?: string): Promise<ModelConnection> =>
    connectModel(setup, flags.model ?? model, flags, { onEvent: reportRecovery });
  if (words.length === 0 && flags.file === undefined && isInteractive()) {
    return (await import('../chat/conversation.js')).converse(setup, await connectTo(), flags);
  }
  // Unless a file may name it, a wrong model is reported before any wait for input.
  const known = flags.file === undefined ? await connectTo() : undefined;
  const { request } = await readRequest(words, flags);
  const connection = known ?? (await connectTo(request.model));
  const stop = new AbortController();
  process.once('SIGINT', () => stop.abort(new Interrupted()));
  await reply(setup, connection, request, { signal: stop.signal, json: flags.json });
}
