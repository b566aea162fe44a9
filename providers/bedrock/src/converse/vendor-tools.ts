import type { JsonObject, VendorToolRule } from '@hermes/provider-core';
import type { VendorToolFormat } from '@hermes/provider-core/protocol';

const systemTool = (name: unknown): JsonObject => ({ toolConfig: { tools: [{ systemTool: { name } }] } });

const RULES: VendorToolRule[] = [
  { type: 'web_search', models: /nova-(premier|[2-9])/, body: systemTool('nova_grounding') },
  { type: 'code_execution', models: /nova-(premier|[2-9])/, body: systemTool('nova_code_interpreter') },
];

export const vendorTools: VendorToolFormat = {
  rules: () => RULES,
  asWritten: ({ type, ...tool }) => (tool.systemTool ? { toolConfig: { tools: [tool] } } : systemTool(type)),
};
