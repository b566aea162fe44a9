import type { Adjust, ChatRequest, JsonObject, Tool, VendorTool, VendorToolRule } from '@hermes/provider-core';
import { refuse } from '@hermes/provider-core/hooks';
import { asObject, asObjects, compact, isObject } from '@hermes/provider-core/json';
import type { Draft } from '../draft.js';

const PORTABLE = ['web_search', 'code_execution'];
const PORTABLE_OPTIONS = ['allowed_domains', 'blocked_domains', 'max_uses', 'search_context_size', 'user_location'];

/** A request whose tools are all the caller's to run. */
export type FunctionRequest = Omit<ChatRequest, 'tools'> & { tools?: readonly Tool[] };

const isVendorTool = ({ type }: Tool | VendorTool): boolean =>
  Boolean(type) && type !== 'function' && type !== 'custom';

/** The tools that the caller runs. */
export function functionTools({ tools }: Pick<ChatRequest, 'tools'>): readonly Tool[] | undefined {
  return (tools?.some(isVendorTool) ? tools.filter((tool) => !isVendorTool(tool)) : tools) as Tool[] | undefined;
}

function findRule(type: string, { profile, protocol, model, rules, attempt }: Draft): VendorToolRule | undefined {
  const own = profile.vendorTools?.filter(({ apiMode = profile.apiMode }) => apiMode === attempt.context.apiMode);
  const declared = own?.length || profile.vendorTools?.length === 0;
  // A host that only borrows a protocol does not run that protocol's tools for a model of its own.
  const isBorrowed = attempt.context.apiMode !== profile.apiMode && Boolean(profile.baseUrl);
  if (!declared && isBorrowed && !rules.family) return undefined;
  const applies = (rule: VendorToolRule): boolean =>
    rule.type === type && model.toLowerCase().search(rule.models ?? '') >= 0;
  const rule = own?.find(applies);
  return declared && (!rule || rule.body) ? rule : protocol.vendorTools?.rules?.(rules).find(applies);
}

/** A rule's value with each `$option` replaced. It notes in `used` the options that it has a place for. */
function fill(value: unknown, options: JsonObject, used: Set<string>): unknown {
  if (Array.isArray(value)) return value.map((item) => fill(item, options, used));
  if (isObject(value)) {
    const entries = Object.entries(value).map(([key, inner]) => [key, fill(inner, options, used)]);
    return entries.length ? compact(Object.fromEntries(entries)) : {};
  }
  if (typeof value !== 'string' || value[0] !== '$') return value;
  const [name = '', inner] = value.slice(1).split('.');
  used.add(name);
  return (inner ? asObject(options[name])[inner] : options[name]) ?? undefined;
}

function applyRule({ type, body }: VendorToolRule, given: JsonObject, path: string, adjust: Adjust): JsonObject {
  const location = given.user_location && { type: 'approximate', ...asObject(given.user_location) };
  const used = new Set<string>();
  const fields = { ...asObject(fill(body, { ...given, user_location: location }, used)) };
  // Where the vendor's tool has the same type, the caller may have written that vendor's own options.
  const namesake = asObjects(fields.tools).find((tool) => tool.type === type);
  for (const [name, value] of Object.entries(given)) {
    if (value == null || used.has(name)) continue;
    if (namesake && !PORTABLE_OPTIONS.includes(name)) namesake[name] = value;
    else adjust(`${path}.${name}`, 'dropped', `this target's ${type} has no such option`);
  }
  return fields;
}

/** The body fields for one tool, or `undefined` if the target lacks it. */
function toFields(tool: VendorTool, path: string, draft: Draft, adjust: Adjust): JsonObject | undefined {
  const { type, optional: _, native, ...options } = tool;
  const format = draft.protocol.vendorTools;
  const written = native?.[draft.attempt.context.apiMode];
  const asWritten = (wire: JsonObject): JsonObject => format?.asWritten?.(wire) ?? { tools: [wire] };
  if (!PORTABLE.includes(type))
    return format && (native ? written && asWritten(written) : asWritten({ type, ...options }));
  const rule = findRule(type, draft);
  if (!rule) return undefined;
  if (!written) return applyRule(rule, options, path, adjust);
  return { ...asObject(fill(rule.body, {}, new Set())), ...asWritten(written) };
}

/**
 * Takes the vendor's own tools out of a request, and gives the body fields that ask this target for them. A target
 * that lacks one refuses, so that nothing is sent and the next fallback is tried.
 */
export function splitVendorTools(given: ChatRequest, draft: Draft): [FunctionRequest, JsonObject[]] {
  const tools = functionTools(given);
  if (tools === given.tools) return [given as FunctionRequest, []];
  const adjust = draft.adjuster('vendor tools');
  const request = { ...given, tools };
  const { tool_choice: choice } = given;
  const named = asObject(choice).type;
  const fields: JsonObject[] = [];
  let forced: JsonObject | undefined;
  for (const [i, tool] of (given.tools as VendorTool[]).entries()) {
    if (!isVendorTool(tool)) continue;
    const path = `tools[${i}]`;
    if (choice === 'none') {
      adjust(path, 'dropped', 'tool_choice is none');
      continue;
    }
    const own = toFields(tool, path, draft, adjust);
    const lack = `${draft.profile.name} has no ${tool.type.slice(0, 64)} tool for ${draft.model}`;
    if (own) fields.push(own);
    else if (tool.optional && named !== tool.type) adjust(path, 'dropped', lack);
    else refuse(path, `cannot be used: ${lack}. Choose another model, or mark the tool optional.`);
    if (named === tool.type) forced = own;
  }
  // A model that cannot be forced is told in words, as it is for a function.
  if (draft.rules.forcedTools === 'never') request.tool_choice = forced ? 'required' : choice;
  else if (forced || (choice === 'required' && !tools?.length && fields.length)) {
    request.tool_choice = undefined;
    const sent = asObjects((forced ?? fields[0])?.tools)[0];
    const forcing = sent && draft.protocol.vendorTools?.force?.(forced && sent);
    if (forcing) fields.push(forcing);
    else adjust('tool_choice', 'dropped', "this target cannot be made to use a vendor's tool");
  }
  return [request, fields];
}
