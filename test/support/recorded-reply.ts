import { expect } from 'vitest';

const squeeze = (text) => text.replace(/\s/g, '');
const sorted = (values) => [...new Set(values)].sort();

/** The recordings leave a leading `<think>` block in the text, where we read it as reasoning. */
function withoutThinkTags({ text, reasoning }) {
  const [, thought, answer] = /^\s*<think>(.*?)<\/think>\s*(.*)$/s.exec(text) ?? [];
  return thought === undefined ? { text, reasoning } : { text: answer, reasoning: reasoning + thought };
}

/** Checks a result against a recording's `expect`. */
export function expectRecordedReply(result, wanted) {
  const { parts, sources, response } = result;
  const ofType = (type) => parts.filter((part) => part.type === type);
  const joined = (type) => ofType(type).reduce((all, part) => all + part.text, '');
  const { text, reasoning } = withoutThinkTags(wanted);
  expect([result.text, joined('text')]).toEqual([text, text]);
  expect([result.reasoning, joined('reasoning')].map(squeeze)).toEqual([reasoning, reasoning].map(squeeze));
  expect(ofType('tool_call')).toMatchObject(result.toolCalls);
  expect(result.toolCalls.map(({ id, name, arguments: args }) => ({ id, name, arguments: args }))).toEqual(
    wanted.toolCalls.map((call) => ({ ...call, id: call.id ?? expect.stringMatching(/./) })),
  );
  expect(result.finishReason).toBe(wanted.finishReason);
  expect(result.usage).toEqual(wanted.usage ?? {});

  const urls = sources.flatMap(({ url }) => url ?? []).filter((url) => !wanted.optionalUrls?.includes(url));
  expect(urls.sort()).toEqual(wanted.sourceUrls ?? []);
  const citations = ofType('text').flatMap((part) => part.citations ?? []);
  expect(sorted(citations.flatMap(({ url, start, end }) => (url && end > start ? url : [])))).toEqual(
    wanted.citedUrls ?? [],
  );
  expect(sources.map(({ title }) => title)).toEqual(expect.arrayContaining(wanted.citedFiles ?? []));
  expect(ofType('vendor_tool').length).toBeGreaterThanOrEqual(wanted.vendorTools ?? 0);
  expect(ofType('vendor_tool').length).toBeLessThanOrEqual(wanted.vendorToolsMax ?? wanted.vendorTools ?? 0);
  for (const block of wanted.unknownBlocks ?? [])
    for (const value of Object.values(block))
      expect(JSON.stringify(ofType('unknown'))).toContain(JSON.stringify(value).slice(1, -1));
  expect(ofType('media').map(({ mediaType }) => mediaType)).toEqual(wanted.media ?? []);
  expect([response.id, response.model]).toEqual([wanted.responseId, wanted.responseModel]);
  if (wanted.cost === undefined) expect(response.cost).toBeUndefined();
  else expect(response.cost).toBeCloseTo(wanted.costAlt ?? wanted.cost, 12);
}
