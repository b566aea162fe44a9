import type { ChatMessage, ChatRequest } from '@hermes/provider-core';
import { mapValues } from '@hermes/provider-core/internal';
import type { Draft } from '../draft.js';
import type { FunctionRequest } from '../request/vendor-tools.js';
import { hashId } from './call-ids.js';

const LONGEST = 64;
const USUAL = /^[\w-]{1,64}$/;

export interface Renamed<Request = ChatRequest> {
  request: Request;
  /** The caller's name for each tool that has another on the wire. */
  originalNames?: ReadonlyMap<string, string>;
}

/** A tool, a call or a choice: each holds its name in `function`. */
interface Named {
  function?: { name: string };
}

/** Gives each tool a name that the target takes, in tools, choice and history alike. */
export function fitToolNames(request: FunctionRequest, draft: Draft): Renamed<FunctionRequest> {
  const legal = draft.protocol.toolNames ?? USUAL;
  const isIllegal = (named: Named): boolean => Boolean(named.function) && !legal.test(named.function?.name ?? '');
  const { tools, tool_choice: choice, messages } = request;
  const inHistory = messages.some((message) => message.role === 'assistant' && message.tool_calls?.some(isIllegal));
  if (!inHistory && !tools?.some(isIllegal)) return { request };

  const offered = new Set(tools?.map((tool) => tool.function?.name));
  const originalNames = new Map<string, string>();
  function wireName(name: string, path: string): string {
    if (legal.test(name)) return name;
    let fitted = name.replace(/[^\w-]/g, '_');
    if (!legal.test(fitted.slice(0, LONGEST))) fitted = `_${fitted}`;
    if (fitted.length > LONGEST || offered.has(fitted) || (originalNames.get(fitted) ?? name) !== name)
      fitted = `${fitted.slice(0, LONGEST - 9)}_${hashId(name, 8)}`;
    originalNames.set(fitted, name);
    draft.adjuster('tool repair')(path, 'changed', `a name may hold only ${LONGEST} letters, digits, "_" and "-"`);
    return fitted;
  }
  function renamed<T extends Named>(named: T, path: string): T {
    if (!named.function || !isIllegal(named)) return named;
    return { ...named, function: { ...named.function, name: wireName(named.function.name, `${path}.function.name`) } };
  }
  function inMessage(message: ChatMessage, i: number): ChatMessage {
    if (message.role === 'tool' && message.name)
      return { ...message, name: wireName(message.name, `messages[${i}].name`) };
    if (message.role !== 'assistant' || !message.tool_calls?.some(isIllegal)) return message;
    return {
      ...message,
      tool_calls: message.tool_calls.map((call, j) => renamed(call, `messages[${i}].tool_calls[${j}]`)),
    };
  }
  /** OpenAI's `allowed_tools` holds its names further down. */
  const inChoice = (value: unknown): unknown =>
    typeof value === 'object' && value ? mapValues(renamed(value, 'tool_choice'), inChoice) : value;

  const fitted = {
    ...request,
    tools: tools?.map((tool, i) => renamed(tool, `tools[${i}]`)),
    tool_choice: inChoice(choice) as typeof choice,
    messages: messages.map(inMessage),
  };
  return { request: fitted, originalNames };
}
