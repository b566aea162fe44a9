import { type ErrorKind, ProviderError, type ProviderProfile } from '@hermes/provider-core';
import { asObject, asString, isObject, parseJson } from '@hermes/provider-core/json';
import type { ResponseHeaders } from '../transport/types.js';

/** How much of a server's words is matched and kept. */
const MAX_WORDS = 4000;

/** Money that has run out, even beside the words of a passing limit. */
const SPENT =
  /credits? (are |is |have been )?(exhausted|depleted)|spending[ -](limit|cap)|can only afford|insufficient[ _](credit|balance|fund)/;
const BILLING =
  /insufficient[ _]quota|credit balance|balance is insufficient|not enough balance|out of (credits|funds|extra usage)|(no usable|have any) credits|exceeded[ _](your )?current[ _]quota|(key limit|budget)[ _]exceeded|specified (workspace )?api usage limit|usagelimiterror|freetieronly|billing[ _](hard[ _]limit|not[ _]active|error)|payment required|arrearage|余额不足/;
const RATE_LIMIT =
  /rate[ _-]?limit|throttl|too[ _]many[ _](requests|tokens, please)|resource[ _]exhausted|(tokens|requests) per (min|day)/;
const OVERLOADED = /overloaded|(at|over) capacity|capacity exceeded|high (demand|traffic)/;
const OVERFLOW =
  /context[ _](length|window|size|limit)|(prompt|input)( is)? too (long|large)|too large to process|max_model_len|n_ctx|maximum (prompt|model|allowed input) length|(token count|(input|prompt|total) (length|tokens)).{0,40}exceed|`inputs`.{0,40}(must be <=|less than)|reduce the length|model token limit|range of input length|prompt exceeds|more than max tokens|too many (input )?tokens|request_too_large|exceeds? the max(imum)? (number of )?(input )?tokens|上下文长度|超过最大长度/;
const FILTERED =
  /content[ _](filter|policy|management|exists risk)|responsibleaipolicy|new_sensitive|usage polic|flagged (by|for|as)|data_?inspection_?failed|safety system|敏感内容/;
const BAD_KEY =
  /api[ _-]?key.{0,20}(invalid|not valid|expired)|(invalid|incorrect)[ _](x-)?api[ _-]?key|unauthenticated|bad-credentials|(security|access|bearer) token.{0,40}(invalid|expired|not be validated)|signature we calculated|authentication failed/;
const BAD_PARAMETER =
  /(unknown|unsupported|unrecognized)[ _](request )?(parameter|argument)|(input|parameter) is not supported|error parsing grammar|no input provided/;
/** A chat template's own complaint, which llama.cpp and others send under a 500. */
const TEMPLATE = /jinja|raise_exception|template ?error|chat template|template: .{0,80}executing/;
const NO_MODEL =
  /model[ _]not[ _](found|supported)|(invalid|unknown|no such|unsupported)[ _]model|not a valid model|model identifier is invalid|\bmodels?\b.{0,120}(not found|not exist|decommissioned|no longer available|end of (its )?life)|not found the model|requested model is not supported|^model \S+ is not supported\. supported models|no endpoints found|^model: |模型不存在/;

/** A message that leaves the reason to the error's `details`. */
const VAGUE = /^(invalid request( parameters)?|request contains an invalid argument|bad request|validation \w+)\.?$/i;

/** The first row whose statuses and wording both match gives the kind. */
const KINDS: [ErrorKind, statuses: RegExp, wording?: RegExp][] = [
  ['auth', /401/],
  ['content_filter', /40[03]|422|451|[25]00/, FILTERED],
  ['overloaded', /429|200|50[02]/, OVERLOADED],
  ['billing', /4..|[25]00/, SPENT],
  // Google words its per-minute limits as "exceeded your current quota".
  ['rate_limit', /429/, /resource_exhausted/],
  ['rate_limit', /402/, /^(?=.*(quota|limit)).*(try again|resets? (at|in))/],
  ['billing', /402/],
  ['billing', /4..|200/, BILLING],
  ['rate_limit', /429/],
  ['rate_limit', /40[03]|413|200/, RATE_LIMIT],
  ['auth', /40[03]|200/, BAD_KEY],
  ['permission', /403/],
  ['bad_request', /400|50[02]|200/, BAD_PARAMETER],
  ['context_overflow', /413/],
  ['context_overflow', /400|422|50[023]|200/, OVERFLOW],
  ['bad_request', /404/, /data policy/],
  ['model_not_found', /40[04]|410|422|200/, NO_MODEL],
  ['model_not_found', /404/, /does not exist/],
  ['bad_request', /50[02]/, /invalid_request_error/],
  ['bad_request', /500|200/, TEMPLATE],
  ['timeout', /408|504|524/],
  ['timeout', /200/, /timed out/],
  ['auth', /200/, /^unauthorized/],
  ['overloaded', /503|529|498/],
  ['server', /5..|404|409|424/],
  ['bad_request', /4../],
];

/** The status that an error's type implies, for one that arrives inside a 200. */
const IMPLIED_STATUS: [RegExp, number][] = [
  [/authentication/, 401],
  [/permission|accessdenied/, 403],
  [/not_found/, 404],
  [/timeout|deadline/, 504],
  [/unavailable/, 503],
  [/server_error/, 200],
  [/invalid|validation|bad_?request|precondition/, 400],
];

export interface ResponseInfo {
  status: number;
  headers: ResponseHeaders;
  profile: ProviderProfile;
}

const header = ({ headers }: ResponseInfo, name: string): string | undefined => headers[name]?.toString() || undefined;

const UNIT_MS: Record<string, number> = {
  ms: 1,
  mil: 1,
  s: 1000,
  sec: 1000,
  m: 60_000,
  min: 60_000,
  h: 3_600_000,
  hou: 3_600_000,
};

/** The wait that a message asks for in words, such as "try again in 1m8.25s". */
function waitIn(wording: string): number {
  const asked = /(?:try again|retry) (?:in|after) ((?:[\d.]+ ?[a-z]+ ?){1,3})/.exec(wording)?.[1];
  const parts = [...(asked ?? '').matchAll(/([\d.]+) ?([a-z]{1,3})/g)];
  return parts.reduce((ms, [, count, unit = '']) => ms + Number(count) * Number(UNIT_MS[unit]), asked ? 0 : Number.NaN);
}

function retryAfterMs(response: ResponseInfo, details: unknown, wording: string): number | undefined {
  const after = header(response, 'retry-after') ?? '';
  const delay = /"retryDelay":"([\d.]+)s"/.exec(JSON.stringify(details) ?? '')?.[1];
  const candidates = [
    Number(header(response, 'retry-after-ms')),
    Number(after || delay) * 1000,
    /\d:\d/.test(after) ? Math.max(0, Date.parse(after) - Date.now()) : Number.NaN,
    waitIn(wording),
  ];
  const ms = candidates.find((candidate) => candidate >= 0 && candidate < Infinity);
  return ms && Math.ceil(ms);
}

/** Cuts between words, because the first part of an echoed key would escape masking. */
function clip(text: string, length: number): string {
  return text.length > length ? text.slice(0, length).replace(/(?<![\w+/=.-])[\w+/=.-]*$/, '…') : text;
}

/** A page or plain text, as one line without markup. */
function plainWords(text: string): string {
  const head = clip(text, 4 * MAX_WORDS);
  const words = /^\s*</.test(head) ? head.replace(/<(script|style)\b[\s\S]*?(<\/\1>|$)|<[^<>]*>/gi, ' ') : head;
  return words.replace(/\s+/g, ' ').trim();
}

function words(value: unknown): string {
  return clip(typeof value === 'string' ? value : (JSON.stringify(value) ?? ''), MAX_WORDS);
}

/**
 * Turns an error body, parsed or not, into an error. Status, code and message are read together, and an error
 * inside a 200 is classified like its HTTP twin, whose status is `implied`.
 */
export function classify(given: unknown, response: ResponseInfo, implied?: number): ProviderError {
  const parsed = typeof given === 'string' ? (parseJson(given) ?? plainWords(given)) : given;
  const body = asObject(Array.isArray(parsed) ? parsed[0] : parsed);
  const nested =
    body.error ??
    body.base_resp ??
    (isObject(body.detail) && body.detail.message ? body.detail : undefined) ??
    (Array.isArray(body.errors) ? body.errors[0] : undefined);
  const error = isObject(nested) ? nested : body;
  const said =
    error.message ||
    asString(nested) ||
    error.Message ||
    error.detail ||
    error.msg ||
    error.status_msg ||
    error.err_msg;
  // Some servers put the real complaint in `param`.
  const complaint = /\s/.test(asString(error.param)) ? `: ${words(error.param)}` : '';
  const message = (words(said || parsed) || `HTTP ${response.status} with an empty body.`) + complaint;
  const detail = words(asObject(error.metadata).raw ?? (VAGUE.test(message) ? error.details : '')) || undefined;
  const exception = header(response, 'x-amzn-errortype')?.split(':')[0];
  const codes = [error.code, error.type, error.status, error.status_code, error.err_code, exception]
    .filter(Boolean)
    .map(words);
  const labels = codes.join(' ').toLowerCase();
  // A page under a 200 is some other site's, such as a portal's, so its words say nothing about this call.
  const isPage = response.status < 300 && /^\s*</.test(asString(given));
  const more = `${detail ?? ''} ${labels} ${words(asObject(error.innererror).code)}`;
  const wording = isPage ? '' : `${message} ${more}`.toLowerCase();

  const inner =
    implied ?? codes.find((code) => /^[45]\d\d$/.test(code)) ?? IMPLIED_STATUS.find(([type]) => type.test(labels))?.[1];
  const status = String(response.status < 300 ? (inner ?? 200) : response.status);
  const vendorCodes = response.profile.errorCodes ?? {};
  const kind =
    codes.map((code) => Object.hasOwn(vendorCodes, code) && vendorCodes[code]).find(Boolean) ||
    KINDS.find(([, statuses, pattern]) => statuses.test(status) && (pattern?.test(wording) ?? true))?.[0] ||
    (said || nested ? 'server' : 'invalid_response');

  return new ProviderError(kind, detail ? `${message} (${detail})` : message, {
    status: response.status,
    code: codes[0],
    param: (!complaint && words(Array.isArray(error.loc) ? error.loc.join('.') : asString(error.param))) || undefined,
    detail,
    retryAfterMs: retryAfterMs(response, error.details, wording),
    requestId: requestIdOf(response) ?? (asString(body.request_id) || undefined),
  });
}

export function requestIdOf({ headers }: Pick<ResponseInfo, 'headers'>): string | undefined {
  const id =
    headers['x-request-id'] ||
    headers['request-id'] ||
    headers['x-amzn-requestid'] ||
    headers['apim-request-id'] ||
    headers['x-goog-request-id'];
  return id ? id.toString() : undefined;
}
