// A real exchange that stands in for the scripted server, for a protocol that the server does not know.
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Client } from '@hermes/provider-client';
import type { ChatMessage } from '@hermes/provider-core';
import { asObject, asObjects, parseJson } from '@hermes/provider-core/json';
import { readTextFile } from '@hermes/provider-core/node';
import type { RecordedRequest } from '../server/recorded-request.js';
import type { ReplyOptions } from '../server/reply.js';
import { QUESTION, TOOL_RESULT, weatherTool } from './samples.js';

export const RECORDING_FILE = 'conformance.recording.json';
const VERSION = 1;
const MAX_BYTES = 2 ** 24;
const RECORD_AGAIN = 'If the change is meant, record again with "hermes-providers check --record MODEL".';

/** What the protocol made of one reply. */
export interface Outcome {
  text: string;
  toolCalls: { name: string; arguments: unknown }[];
  finishReason: string;
}

export interface RecordedTurn {
  /** The end of the request's path, and the names of its body's fields. No header, query or value is kept. */
  request: { path: string; fields: string[] };
  /** `text` holds a UTF-8 body, and `base64` any other. */
  response: { contentType: string; text?: string; base64?: string };
  outcome: Outcome;
}

/** A question and, if the model called the tool, the answer to that call. */
export interface Recording {
  provider: string;
  model: string;
  turns: RecordedTurn[];
}

export const recordingsText = (recordings: Recording[]): string =>
  `${JSON.stringify({ version: VERSION, recordings }, null, 2)}\n`;

/** The recordings that are saved in a folder, one for each provider. */
export function readRecordings(dir: string): Recording[] {
  const file = join(dir, RECORDING_FILE);
  const text = readTextFile(file, MAX_BYTES);
  if (text === undefined) return [];
  const { version, recordings } = asObject(parseJson(text));
  const whole = ({ turns }: { turns?: unknown }): boolean =>
    asObjects(turns).length > 0 && asObjects(turns).every((turn) => turn.request && turn.response && turn.outcome);
  if (version === VERSION && Array.isArray(recordings) && recordings.map(asObject).every(whole)) return recordings;
  throw new Error(`${file} is not a recording that this version can read. Delete it, and record again.`);
}

/** Asks the question, and answers the model's tool calls once. */
export async function converse(client: Client, model: string): Promise<Outcome[]> {
  const messages: ChatMessage[] = [{ role: 'user', content: QUESTION }];
  const outcomes: Outcome[] = [];
  while (outcomes.length < 2) {
    const { text, toolCalls, finishReason, message } = await client
      .stream({ model, messages, tools: [weatherTool()] })
      .result();
    outcomes.push({
      text,
      toolCalls: toolCalls.map((call) => ({ name: call.name, arguments: call.arguments ?? null })),
      finishReason,
    });
    if (toolCalls.length === 0) break;
    messages.push(
      message,
      ...toolCalls.map(({ id }) => ({ role: 'tool' as const, tool_call_id: id, content: TOOL_RESULT })),
    );
  }
  return outcomes;
}

/** Which turn of the conversation a request's body is, or -1 for any other request, such as a token exchange. */
export const turnOf = (body: string): number => (body.includes(QUESTION) ? Number(body.includes(TOOL_RESULT)) : -1);

export function replayedReply({ turns }: Recording, request: RecordedRequest): ReplyOptions | undefined {
  const response = turns[turnOf(request.rawBody)]?.response;
  if (!response) return undefined;
  const body = response.text ?? Buffer.from(response.base64 ?? '', 'base64');
  return { body, headers: { 'content-type': response.contentType } };
}

/** Holds the conversation again, against the recorded replies. It throws the first difference. */
export async function replay(
  client: Client,
  recording: Recording,
  requests: readonly RecordedRequest[],
): Promise<void> {
  const seen = requests.length;
  const outcomes = await converse(client, recording.model);
  for (const [i, { request, outcome }] of recording.turns.entries()) {
    const sent = requests.slice(seen).findLast(({ rawBody }) => turnOf(rawBody) === i);
    const lacking = request.fields.filter((field) => !(field in asObject(parseJson(sent?.rawBody ?? ''))));
    let fault: string | undefined;
    if (!sent) fault = `The request lacks ${i === 0 ? "the user's message" : "the tool's result"}.`;
    else if (!sent.path.endsWith(request.path)) fault = `The request went to ${sent.path}, not ${request.path}.`;
    else if (lacking.length > 0) fault = `The request no longer has ${lacking.join(', ')}.`;
    else if (!isDeepStrictEqual(outcomes[i], outcome)) {
      fault = `The recorded reply gave ${JSON.stringify(outcome)}, and now gives ${JSON.stringify(outcomes[i])}.`;
    }
    if (fault) throw new Error(`${fault} ${RECORD_AGAIN}`);
  }
}

export function describeRecording({ model, turns }: Recording): string {
  return turns.length > 1
    ? `The recorded tool round trip with ${model} replays.`
    : `The recorded reply from ${model} replays. It has no tool call, so tools are untested.`;
}
