import type { VendorToolRule } from '@hermes/provider-core';
import { asString } from '@hermes/provider-core/json';
import type { VendorToolFormat } from '@hermes/provider-core/protocol';

/** Gemini 3 and later refuse their own tools beside functions without this, and earlier models refuse the field. */
const SHOWN = { models: /gemini-([3-9]|\d\d|(flash|pro)\b)/, toolConfig: { includeServerSideToolInvocations: true } };

function rulesFor(type: VendorToolRule['type'], name: string): VendorToolRule[] {
  const tools = [{ [name]: {} }];
  return [
    { type, models: SHOWN.models, body: { tools, toolConfig: SHOWN.toolConfig } },
    { type, models: /^(?!.*gemma)/, body: { tools } },
  ];
}

const RULES = [...rulesFor('web_search', 'googleSearch'), ...rulesFor('code_execution', 'codeExecution')];

export const vendorTools: VendorToolFormat = {
  rules: ({ family = 'gemini' }) => (family === 'gemini' ? RULES : []),
  // A tool has no type here: it is an object under the name of its kind.
  asWritten({ type, ...options }) {
    const kind = asString(type).replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
    const isNamed = !kind || kind in options || asString(type) in options;
    return { tools: [isNamed ? options : { [kind]: options }] };
  },
};
