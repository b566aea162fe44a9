import { randomUUID } from 'node:crypto';
import { didYouMean } from '@hermes/provider-core/internal';
import { connectTo, type EndpointFlags, type ModelConnection } from '../connect.js';
import { Interrupted } from '../exit.js';
import { refuse, reportFailure } from '../failure.js';
import { imagePart } from '../input/image.js';
import { imagesOf, type PromptFlags, settingsOf, systemMessages, userMessage } from '../input/prompt.js';
import { readModelName } from '../model-name.js';
import { reportRecovery } from '../recovery.js';
import type { Setup } from '../setup.js';
import { note, stderr } from '../terminal/screen.js';
import { COMMAND, lineReader } from './line-reader.js';
import { reply } from './reply.js';

const COMMANDS = {
  '/model': '[provider:model] [base URL]: show or switch the model, keeping the history',
  '/image': '<file or URL>: add a picture to the next message',
  '/clear': 'forget the history',
  '/help': 'show this list',
  '/exit': 'leave, as does Ctrl-D',
};

/** A conversation in the terminal, until the user leaves. */
export async function converse(setup: Setup, first: ModelConnection, flags: PromptFlags): Promise<void> {
  let connection = first;
  let endpoint: EndpointFlags = flags;
  let history = systemMessages(flags);
  let images = await imagesOf(flags);
  let replying: AbortController | undefined;
  const sessionId = randomUUID();
  const current = (): string => `${connection.profile.name}:${connection.model}`;

  async function send(text: string): Promise<void> {
    const messages = [...history, userMessage(text, images)];
    let partial = '';
    replying = new AbortController();
    try {
      const request = { messages, ...settingsOf(flags), session_id: sessionId };
      const options = { signal: replying.signal, json: flags.json, onText: (piece: string) => (partial += piece) };
      history = [...messages, (await reply(setup, connection, request, options)).message];
    } catch (error) {
      if (!(error instanceof Interrupted)) throw error;
      note('Stopped.');
      if (partial) history = [...messages, { role: 'assistant', content: partial }];
    } finally {
      replying = undefined;
      images = [];
    }
  }

  async function switchModel([model, baseUrl]: string[]): Promise<void> {
    if (!model) return note(`The model is ${current()}. Switch with /model provider:model.`);
    // A model with no provider is looked for where the conversation is now.
    const [provider, id] = await readModelName(setup, model, baseUrl, connection.profile.name);
    const name = (await setup.registry.get(provider))?.name ?? provider;
    // The URL and key that were given for one provider never pass to another.
    const next = !baseUrl && name === connection.profile.name ? endpoint : { baseUrl };
    connection = await connectTo(setup, [provider, id], next, { onEvent: reportRecovery });
    endpoint = next;
    note(`Switched to ${current()}. The history is kept.`);
  }

  async function runCommand(command: string, argument: string): Promise<void> {
    if (command === '/model') return switchModel(argument.split(/\s+/));
    if (command === '/image') {
      images.push(await imagePart(argument || refuse('Give the picture, as in /image chart.png.')));
      return note('The picture goes with your next message.');
    }
    if (command === '/clear') {
      [history, images] = [systemMessages(flags), []];
      return note('The history is empty.');
    }
    if (command !== '/help') {
      const fix = didYouMean(command, Object.keys(COMMANDS)) || ' See /help, or start with a space to send it as text.';
      refuse(`There is no command ${command}.${fix}`);
    }
    for (const [name, help] of Object.entries(COMMANDS)) stderr.item(['bold', name.padEnd(6)], help);
  }

  const reader = lineReader(() => {
    replying?.abort(new Interrupted());
    return replying !== undefined;
  });
  note(`Talking to ${current()}. /model switches, /help lists commands, Ctrl-C stops a reply, Ctrl-D leaves.`);
  for (let line = await reader.next(); line !== undefined; line = await reader.next()) {
    const command = COMMAND.exec(line)?.[0].trim().toLowerCase();
    if (command === '/exit' || command === '/quit') break;
    if (!line.trim()) continue;
    await (command ? runCommand(command, line.slice(command.length).trim()) : send(line)).catch(reportFailure);
    stderr.line();
  }
  reader.close();
  stderr.line();
}
