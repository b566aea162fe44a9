import type { JsonObject } from '@hermes/provider-core';
import { asObject, asObjects, asString, compact } from '@hermes/provider-core/json';
import { freeformParameters } from '../freeform.js';
import { invalid, objectsAt, stringAt } from '../reading/fields.js';
import type { Translation } from '../reading/translation.js';

const LONGEST_NAME = 64;
export const TOOL_SEARCH = 'tool_search';

/** A tool as the caller declared it. */
export interface Declared {
  type: 'function' | 'custom' | typeof TOOL_SEARCH;
  name: string;
  namespace?: string;
}

/** `functions` is the namespace of a tool that has none. */
const keyOf = (name: string, namespace: unknown): string =>
  namespace && namespace !== 'functions' ? `${asString(namespace)}\n${name}` : name;

function portableType(type: string): string | undefined {
  if (type.startsWith('web_search')) return 'web_search';
  return type === 'code_interpreter' ? 'code_execution' : undefined;
}

/** Turns the tools of a request into plain functions, and remembers what each one was. */
export class Toolbox {
  /** Whether any tool is of a kind that only OpenAI's models know. */
  extended = false;
  #tools: JsonObject[] = [];
  readonly #declared = new Map<string, Declared>();
  readonly #names = new Map<string, string>();
  readonly #taken = new Set<string>();

  constructor(
    private readonly choice: unknown,
    private readonly translation: Translation,
  ) {}

  /** The name under which the target knows a tool. */
  nameOf(name: string, namespace?: unknown): string {
    const key = keyOf(name, namespace);
    let flat = this.#names.get(key);
    if (flat) return flat;
    const joined = key.replace(/_*\n_*/, '__').replace(/[^\w-]/g, '_');
    flat = key === name ? name : joined.slice(-LONGEST_NAME);
    if (this.#taken.has(flat)) flat = `${joined.slice(8 - LONGEST_NAME)}_${this.#taken.size}`;
    this.#taken.add(flat);
    this.#names.set(key, flat);
    return flat;
  }

  /** The tool that the model called. A prompt may have taught it the name without the namespace. */
  find(called: string): Declared | undefined {
    return this.#declared.get(called) ?? [...this.#declared.values()].find(({ name }) => name === called);
  }

  #declare(declared: Declared, description: unknown, parameters: unknown, strict?: unknown): void {
    const name = this.nameOf(declared.name, declared.namespace);
    this.extended ||= declared.type !== 'function' || declared.namespace !== undefined;
    if (this.#declared.has(name)) return;
    this.#declared.set(name, declared);
    const fields = { name, description: description || undefined, parameters: parameters ?? undefined };
    this.#tools.push({ type: 'function', function: compact({ ...fields, strict: strict || undefined }) });
  }

  #addVendorTool(tool: JsonObject, path: string, alone: boolean): void {
    const type = asString(tool.type);
    const chosen = asString(asObject(this.choice).type);
    const portable = portableType(type);
    const forced = (portableType(chosen) ?? chosen) === (portable ?? type) || (alone && this.choice === 'required');
    const { user_location, search_context_size, filters } = tool;
    // Codex's default asks for cached pages only, which no other vendor can promise.
    if (tool.external_web_access === false) this.translation.drop(`${path}.external_web_access`);
    const options = compact({ user_location, search_context_size, allowed_domains: asObject(filters).allowed_domains });
    this.#tools.push(...this.translation.vendorTool(`${path} (${type})`, portable, forced, options));
  }

  add(list: unknown, path: string, namespace?: JsonObject): void {
    const tools = objectsAt(list, path);
    for (const [i, tool] of tools.entries()) {
      const { type, description, parameters } = tool;
      if (type === 'namespace' && !namespace) this.add(tool.tools, `${path}[${i}].tools`, tool);
      else if (type === TOOL_SEARCH && tool.execution === 'client')
        this.#declare({ type, name: type }, description, parameters);
      else if (type === 'function' || type === 'custom') {
        const name = stringAt(tool.name, `${path}[].name`, i);
        const declared: Declared = { type, name, namespace: namespace && asString(namespace.name) };
        // The namespace's own description goes once, with its first tool.
        const about = [i ? '' : namespace?.description, description].filter(Boolean).join('\n\n');
        if (type === 'function') this.#declare(declared, about, parameters, tool.strict);
        else this.#declare(declared, about, freeformParameters(tool.format));
      } else this.#addVendorTool(tool, `${path}[${i}]`, tools.length === 1);
    }
  }

  #toChoice(): unknown {
    const { choice } = this;
    if (choice === 'required' && !this.#declared.size) {
      if (!this.#tools.length) this.translation.cannot('A required tool that is no function');
      return undefined;
    }
    if (choice == null || typeof choice === 'string') return choice ?? undefined;
    const { type, name, namespace, mode, tools } = asObject(choice);
    if (type === 'function' || type === 'custom')
      return { type: 'function', function: { name: this.nameOf(stringAt(name, 'tool_choice.name'), namespace) } };
    if (typeof type !== 'string') invalid('tool_choice', 'must be auto, none, required or an object with a type.');
    // The client cannot force a vendor's tool, which the model is left to use.
    if (type !== 'allowed_tools') return undefined;
    const allowed = new Set(asObjects(tools).map((tool) => asString(tool.name) || portableType(asString(tool.type))));
    this.#tools = this.#tools.filter((tool) => {
      const declared = this.#declared.get(asString(asObject(tool.function).name));
      return declared
        ? allowed.has(declared.name) || (declared.namespace && allowed.has(declared.namespace))
        : allowed.has(asString(tool.type));
    });
    return mode;
  }

  /** The request's `tools` and `tool_choice`, once every tool has been added. */
  fields(): JsonObject {
    const choice = this.#toChoice();
    return { tools: this.#tools.length ? this.#tools : undefined, tool_choice: choice };
  }
}
