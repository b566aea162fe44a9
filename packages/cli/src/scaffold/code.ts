// The source files of a new provider package, in JavaScript or TypeScript.
import type { Names } from './names.js';

export interface Template {
  typescript?: boolean;
  /** The provider has a wire protocol of its own. */
  protocol?: boolean;
}

const literal = (text: string): string => `'${JSON.stringify(text).slice(1, -1).replaceAll("'", "\\'")}'`;

/** A module whose default export has one of core's types. It imports nothing when it runs. */
function typedModule(type: string, value: string, { typescript }: Template, comment = '', more = ''): string {
  return typescript
    ? `import type { ${type} } from '@hermes/provider-core';\n\n${comment}export default ${value} satisfies ${type}${more};\n`
    : `${comment}/** @type {import('@hermes/provider-core').${type}${more}} */\nexport default ${value};\n`;
}

export function profileCode({ provider, variable }: Names, baseUrl: string, template: Template): string {
  const protocol = `  apiMode: '${provider}_generate',\n  protocol: () => import('./protocol.js'),\n`;
  const profile = `{
  name: '${provider}',
  aliases: [],
  envVars: ['${variable}'],
  baseUrl: ${literal(baseUrl)},
${template.protocol ? protocol : ''}  // Shown when the live listing fails. Tool-calling models only.
  fallbackModels: [],
}`;
  return typedModule('ProfileInput', profile, template);
}

/** A patch of an installed provider, which keeps its rules, keys and aliases. */
export function overrideCode(base: string, baseUrl: string, template: Template): string {
  const patch = `{\n  extends: ${literal(base)},\n  baseUrl: ${literal(baseUrl)},\n}`;
  return typedModule('ProfilePatch', patch, template, '', ' & { extends: string }');
}

export function protocolCode(template: Template): string {
  const typed = (type: string): string => (template.typescript ? `: ${type}` : '');
  const reply = template.typescript
    ? `/** A whole reply, or one event of a stream. */
interface Reply {
  text?: string;
  calls?: { id: string; name: string; arguments: string }[];
  usage?: { input: number; output: number };
  stop?: string;
}

`
    : '';
  const protocol = `{
  buildRequest({ model, messages, tools, fields, maxTokens, stream, adjust }) {
    const { temperature, ...unsent } = fields;
    for (const name of Object.keys(unsent)) adjust(name, 'dropped', 'this protocol has no such field');
    const functions = tools.flatMap((tool) => (tool.type === 'function' ? [tool.function] : []));
    return { path: '/generate', body: { model, messages, functions, temperature, limit: maxTokens, stream } };
  },

  decode(sink) {
    let called = false;
    function read({ text, calls = [], usage, stop }${typed('Reply')})${typed('void')} {
      if (text) sink.text(text);
      for (const call of calls) sink.toolArguments(sink.toolCall(call.id, call.name), call.arguments);
      called ||= calls.length > 0;
      if (usage) sink.usage({ inputTokens: usage.input, outputTokens: usage.output });
      if (!stop) return;
      sink.finish(stop === 'limit' ? 'length' : called ? 'tool_calls' : 'stop');
      sink.end();
    }
    // A whole JSON reply and a server-sent event have the same shape here.
    return { body: read, event: read };
  },
}`;
  return typedModule(
    'Protocol',
    protocol,
    template,
    `${reply}// A made-up wire format. Replace it with your vendor's.\n`,
  );
}

export function conformanceCode(): string {
  return `// The server's side of the made-up format, which lets "hermes-providers check" pass with no server.
// Once the protocol is your own, run "hermes-providers check --record MODEL". The recording then takes its place.
const event = (data) => \`data: \${JSON.stringify(data)}\\n\\n\`;
const calls = (toolCalls) => toolCalls.map((call) => ({ ...call, arguments: call.arguments.join('') }));

export default {
  dialects: [
    {
      name: 'generate',
      match: (path, body) => (path.endsWith('/generate') ? { model: body.model, stream: body.stream } : undefined),
      json: ({ text, toolCalls }) => ({ text: text.join(''), calls: calls(toolCalls), stop: 'done' }),
      stream: ({ text, toolCalls }) => ({
        opening: [],
        output: [...text.map((piece) => event({ text: piece })), event({ calls: calls(toolCalls) })],
        closing: [event({ stop: 'done' })],
      }),
    },
  ],
};
`;
}

const OWN_NAMES = `  assert.equal(entry.name, profile.name);
  assert.deepEqual(entry.aliases, profile.aliases);
  assert.deepEqual(entry.hostnames, profile.hostnames ?? [new URL(profile.baseUrl).hostname]);`;

export function testCode(main: string, isOverride: boolean): string {
  return `import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import profile from '${main}';

const { hermes } = JSON.parse(readFileSync(new URL('./package.json', import.meta.url), 'utf8'));

test('the manifest announces the profile under its ${isOverride ? 'name' : 'names and host'}', () => {
  const [entry] = hermes.providers;
${isOverride ? '  assert.equal(entry.name, profile.extends);' : OWN_NAMES}
});
`;
}
