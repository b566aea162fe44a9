import type {
  ChatRequest,
  ChatResult,
  ErrorKind,
  Attempt as FailedAttempt,
  ProviderError,
  StreamEvent,
} from '@hermes/provider-core';
import { isPending } from '@hermes/provider-core/internal';
import { type Attempt, type AttemptLog, credentialsSent, type Hints, protocolOf } from '../../attempt/attempt.js';
import { requireKey, send } from '../../attempt/send.js';
import type { Call } from '../../call/call.js';
import { execute } from '../../recovery/execute.js';
import type { Job } from '../../recovery/job.js';
import { runHook } from '../../target/hooks.js';
import type { ClientState } from '../../target/state.js';
import { type Draft, openDraft } from './draft.js';
import type { Finder, Sent } from './give-way/concession.js';
import { Negotiation } from './give-way/negotiation.js';
import { issuerOf } from './repair/replay.js';
import { ReplyReader } from './reply/read-reply.js';
import { Reply } from './reply/reply.js';
import { acceptChat } from './request/accept.js';
import { buildChat } from './request/build.js';
import { checkForcedTool } from './request/forced-tool.js';
import type { buildForwarded } from './request/forwarded.js';
import { refuseRelaxed } from './request/relaxed.js';
import { functionTools } from './request/vendor-tools.js';

type Emit = (event: StreamEvent) => void;

/** Servers report a field that they dislike under all of these, and a proxy may turn a 400 into a 500. */
const MAY_BE_REFUSAL: ErrorKind[] = [
  'bad_request',
  'context_overflow',
  'permission',
  'billing',
  'model_not_found',
  'server',
];

/** What an operation that is built on chat may add to it. */
export interface ChatExtensions {
  /** With it, the reply is streamed. */
  emit?: Emit;
  /** Loads a function that changes a stream's events on their way to `emit`. */
  loadFilter?(): Promise<(emit: Emit) => Emit>;
  /** Called for each attempt as it begins. */
  watch?(log: AttemptLog): void;
  /** Rewrites the request for each target. */
  adapt?(request: ChatRequest, draft: Draft): ChatRequest;
  /** Finds another way for `adapt` to ask, after a refusal. `adapt` sees it among the draft's `concessions`. */
  concede?: Finder;
  /** Builds the request of a call that has the `forwarded` option. */
  build?: typeof buildForwarded;
  /** A middleware has changed a forwarded request. */
  edited?: boolean;
}

/** What a request tells the profile's hooks. */
export function hintsOf({ session_id: sessionId, reasoning, reasoning_effort: effort }: ChatRequest): Hints {
  const merged = effort && !reasoning?.effort ? { ...reasoning, effort } : reasoning;
  return { sessionId: sessionId ?? undefined, reasoning: merged ?? undefined };
}

/** One chat request, as the executor runs it. */
class ChatJob implements Job<ChatResult> {
  readonly model: string | undefined;
  readonly sessionId: Hints['sessionId'];
  readonly reasoning: Hints['reasoning'];
  #negotiation: Negotiation | undefined;
  /** What the latest attempt sent, if it got that far. */
  #sent: Sent | undefined;
  #reply: Reply | undefined;

  constructor(
    private readonly request: ChatRequest,
    private readonly extensions: ChatExtensions,
    private readonly emit: Emit | undefined,
    private readonly checkSchemas: ClientState['checkSchemas'],
  ) {
    this.model = request.model ?? undefined;
    ({ sessionId: this.sessionId, reasoning: this.reasoning } = hintsOf(request));
  }

  async run(attempt: Attempt, failures: readonly FailedAttempt[]): Promise<ChatResult> {
    const { profile, log } = attempt;
    this.#sent = undefined;
    this.extensions.watch?.(log);
    requireKey(attempt);
    if (!this.#negotiation?.isWith(attempt)) this.#negotiation = new Negotiation(attempt, this.request);
    const negotiation = this.#negotiation;
    const protocol = protocolOf(attempt);
    const draft = openDraft(attempt, isPending(protocol) ? await protocol : protocol, negotiation.concessions);
    const request = this.extensions.adapt?.(this.request, draft) ?? this.request;
    const { forwarded } = attempt.call.options;
    const stream = this.emit !== undefined;
    const built = forwarded && (await this.extensions.build?.(request, draft, stream, this.extensions.edited === true));
    const outgoing = built?.outgoing ?? (await buildChat(request, draft, stream));
    const verbatim = built?.isVerbatim === true;
    if (!verbatim && !this.checkSchemas) refuseRelaxed(this.request, log.adjustments);
    this.#sent = {
      request,
      body: outgoing.json,
      verbatim: verbatim ? { translatable: !forwarded?.untranslatable } : undefined,
      needsCap: draft.protocol.needsMaxTokens === true,
      made: draft.concessions,
    };
    const result = await send(attempt, outgoing, (status, headers) => {
      const response = { status, headers, profile };
      const reply = new Reply(
        {
          issuer: issuerOf(draft),
          adjustments: log.adjustments,
          tools: request.tool_choice === 'none' ? undefined : functionTools(outgoing.request),
          originalNames: outgoing.originalNames,
          secrets: credentialsSent(attempt),
        },
        response,
        this.emit,
      );
      log.reply = reply;
      this.#reply = reply;
      const { apiMode } = attempt.context;
      const tap = forwarded?.onReply?.({ apiMode, verbatim, partial: () => reply.snapshot() });
      return new ReplyReader(draft.protocol.decode(reply), reply, response, tap);
    });
    negotiation.remember();
    const { sent } = log;
    if (profile.checkReply && sent)
      await runHook(profile, 'checkReply', () => profile.checkReply?.(result, sent, attempt.context));
    if (!verbatim) checkForcedTool(request, draft, result);
    if (!verbatim && (this.request.response_format || result.toolCalls.length))
      await this.checkSchemas?.(this.request, result);
    result.attempts = [...failures];
    return result;
  }

  mayRepeat(): boolean {
    return !this.#reply?.hasEmitted;
  }

  async giveWay(error: ProviderError, { model }: Attempt): Promise<(() => void) | undefined> {
    const negotiation = this.#negotiation;
    if (!this.#sent || !negotiation?.mayGoOn || !error.status || !MAY_BE_REFUSAL.includes(error.kind)) return undefined;
    const { findConcessions } = await import('./give-way/find.js');
    const found = findConcessions(error, model, this.#sent, this.extensions.concede);
    return found.length ? () => negotiation.concede(found) : undefined;
  }
}

function emitEnding({ toolCalls = [], finishReason, usage }: ChatResult, emit: Emit): void {
  for (const [index, call] of toolCalls.entries()) emit({ type: 'tool_call', index, ...call });
  emit({ type: 'finish', finishReason, usage });
}

/** Runs an accepted request to its result, with every kind of recovery, as part of a call that has begun. */
export function runChat(
  state: ClientState,
  call: Call,
  request: ChatRequest,
  extensions: ChatExtensions = {},
): Promise<ChatResult> {
  if (extensions.emit) return runStream(state, call, request, extensions, call.watched(extensions.emit, request));
  return execute(state, call, new ChatJob(request, extensions, undefined, state.checkSchemas));
}

async function runStream(
  state: ClientState,
  call: Call,
  request: ChatRequest,
  extensions: ChatExtensions,
  watched: Emit,
): Promise<ChatResult> {
  const emit = extensions.loadFilter ? (await extensions.loadFilter())(watched) : watched;
  const result = await execute(state, call, new ChatJob(request, extensions, emit, state.checkSchemas));
  emitEnding(result, emit);
  return result;
}

const differs = (a: ChatRequest, b: ChatRequest): boolean =>
  JSON.stringify({ ...a, model: '' }) !== JSON.stringify({ ...b, model: '' });

/** Makes one chat call, inside the client's middleware. An invalid request may throw at once. */
export function chat(
  state: ClientState,
  call: Call,
  request: ChatRequest,
  extensions: ChatExtensions = {},
): Promise<ChatResult> {
  if (state.middleware.call) return chatInMiddleware(state, call, request, extensions);
  return call.perform({ accept: acceptChat, run: (accepted) => runChat(state, call, accepted, extensions) }, request);
}

async function chatInMiddleware(
  state: ClientState,
  call: Call,
  request: ChatRequest,
  extensions: ChatExtensions,
): Promise<ChatResult> {
  let answered = false;
  async function run(accepted: ChatRequest): Promise<ChatResult> {
    const edited = call.options.forwarded?.verbatim && differs(request, accepted);
    const result = await runChat(state, call, accepted, edited ? { ...extensions, edited } : extensions);
    answered = true;
    return result;
  }
  const result = await call.perform({ accept: acceptChat, run }, request);
  if (answered || !extensions.emit) return result;
  // A middleware, such as a cache, gave the result itself. A stream's reader still gets it as events.
  const emit = call.watched(extensions.emit, request);
  for (const type of ['reasoning', 'text'] as const) if (result[type]) emit({ type, text: result[type] });
  emitEnding(result, emit);
  return result;
}
