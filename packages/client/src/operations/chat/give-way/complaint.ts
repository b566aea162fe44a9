import type { ProviderError } from '@hermes/provider-core';
import type { Complaint } from './concession.js';

/** Pydantic's errors echo the request under `input`, so only their `loc` and `msg` count. */
const PYDANTIC = /(?<=["']loc["']: ?[[(])[^\])]*|(?<=["']msg["']: ?")(\\.|[^"\\])*|(?<=["']msg["']: ?')[^']*/g;
/** Links, echoed values, statuses and positions, whose words and numbers say nothing about the request. */
const NOISE =
  /https?:\S+|input_value=.*?input_type|<\d{3}>|(code|status|line|column|request.?id)\W{1,4}[\w-]*\d[\w-]*/g;
/** The start of a list of what would have been accepted. */
const ALTERNATIVES =
  /expected (one of|any of)|\b(supported|allowed|valid|accepted) (param|field|argument|value|key|propert)\w* ?(are|include|:)|did you mean/;
const NUMBER = /(?<![\w.-]|\[)\d{1,3}(,\d{3})+(?!\d)|(?<![\w.-])-?\d+(\.\d+)?(?![a-z_\d]|[.-]\w)/g;

/** The words that matter in the complaints of vendors who answer in Chinese. */
const GLOSSARY: Record<string, string> = {
  思考: 'thinking',
  角色: 'role',
  温度: 'temperature',
  参数: 'parameter',
  范围: 'range',
  交替: 'alternate',
  最后一条: 'last message',
  不支持: 'not supported',
  不正确: 'invalid',
  非法: 'invalid',
};
const TRANSLATED = new RegExp(Object.keys(GLOSSARY).join('|'), 'g');

/** A field's name in snake case, whichever case the protocol writes it in. */
export const snakeCase = (name: string): string => name.replace(/(?<=[a-z])[A-Z]/g, '_$&').toLowerCase();

export function numbersIn(text: string): number[] {
  return (text.match(NUMBER) ?? []).map((number) => Number(number.replaceAll(',', '')));
}

export function readComplaint({ message, param = '' }: ProviderError, model: string): Complaint {
  const said = /["']loc["']:/.test(message) ? (message.match(PYDANTIC) ?? []).join(', ') : message;
  // A model's name may hold any word, such as "thinking".
  const unnamed = /[-:/]/.test(model) ? said.replaceAll(model, 'the model') : said;
  const text = `${param && `parameter '${param}': `}${unnamed}`
    .toLowerCase()
    .replace(NOISE, ' ')
    .replace(TRANSLATED, (word) => ` ${GLOSSARY[word]} `);
  const subject = text.split(ALTERNATIVES)[0] ?? '';
  function names(field: string): boolean {
    const words = snakeCase(field)
      .split(/[\W_]+/)
      .join('[-_ ]?');
    return new RegExp(`(?<![a-z_])${words}(?![a-z_])`).test(subject);
  }
  return { text, subject, names, numbers: numbersIn(text) };
}
