// Complaints in the manner of various servers, written for these tests. What should follow each is model-labelled.
const user = (content) => ({ role: 'user', content });
const assistant = (content) => ({ role: 'assistant', content });
const system = (content) => ({ role: 'system', content });
const TOOLS = [{ type: 'function', function: { name: 'timetable', parameters: { type: 'object', properties: {} } } }];
const CALL = {
  role: 'assistant',
  content: null,
  tool_calls: [{ id: 'call00001', type: 'function', function: { name: 'timetable', arguments: '{}' } }],
};
const RESULT = { role: 'tool', tool_call_id: 'call00001', content: 'Departs 10:10.' };
const TWO_TURNS = [user('When?'), { ...assistant('Soon.'), reasoning_content: 'Hourly.' }, user('And Sundays?')];
const CAP = ['max_tokens', 'max_completion_tokens', 'max_output_tokens', 'generationConfig.maxOutputTokens'];
const CLAUDE = { provider: 'anthropic', apiMode: 'anthropic_messages' };
const GEMINI = { provider: 'gemini', apiMode: 'gemini' };
const RESPONSES = { apiMode: 'codex_responses' };
const BEDROCK = { provider: 'bedrock', apiMode: 'bedrock_converse' };
const EFFORT = 'reasoning_effort';
const BUDGET = 'generationConfig.thinkingConfig.thinkingBudget';

function refusal(expect, message, fields, refusedWhen, more = {}) {
  const request = { model: 'ferry-1', messages: [system('Be brief.'), user('When?')], tools: TOOLS, ...fields };
  const body = JSON.stringify({ error: { message } });
  return {
    id: message.slice(0, 90),
    expect,
    provider: 'custom',
    apiMode: 'chat_completions',
    status: 400,
    body,
    request,
    refusedWhen,
    ...more,
  };
}
const answers = (...given) => refusal('answers', ...given);
const fails = (...given) => refusal('fails', ...given);
const present = (message, fields, more) => answers(message, fields, { path: Object.keys(fields)[0] }, more);
const capped = (message, max_tokens, limit, more = {}) =>
  answers(
    message,
    { max_tokens, ...more.fields },
    { path: CAP, above: limit },
    { mustHold: { path: CAP, above: limit / 2 }, ...more },
  );
const ordered = (message, messages, roles, more) => answers(message, { messages }, { roles }, more);
const effort = (message, asked, refusedWhen, to) =>
  answers(
    message,
    { reasoning: { effort: asked } },
    { path: EFFORT, ...refusedWhen },
    to && { mustHold: { path: EFFORT, is: [to] } },
  );

export const REFUSALS = [
  answers(
    'temperature: range: 0..1, must be at most 1',
    { temperature: 1.5 },
    { path: 'temperature', above: 1 },
    { mustHold: { path: 'temperature', is: [1] } },
  ),
  answers(
    'invalid temperature: only 0.6 is allowed for this model',
    { temperature: 0.2 },
    { path: 'temperature', not: [0.6] },
    { mustHold: { path: 'temperature', is: [0.6] } },
  ),
  answers(
    'top_p must be 1 when using greedy sampling.',
    { temperature: 0, top_p: 0.5 },
    { path: 'top_p', not: [1] },
    { mustHold: { path: 'temperature', is: [0] } },
  ),
  answers(
    '`temperature` must be strictly positive',
    { temperature: 0 },
    { path: 'temperature', is: [0] },
    { status: 422 },
  ),
  present('Unrecognized request argument supplied: top_k', { top_k: 40 }),
  present(
    'unknown field `top_k`, expected one of `model`, `temperature`, `top_p`',
    { top_k: 40, temperature: 0.4 },
    { mustHold: { path: 'temperature' } },
  ),
  present('Cannot specify both frequency_penalty and presence_penalty', {
    presence_penalty: 0.1,
    frequency_penalty: 0.1,
  }),
  present(
    "litellm.UnsupportedParamsError: cohere does not support parameters: ['presence_penalty']",
    { presence_penalty: 0.1 },
    { status: 500 },
  ),
  answers(
    "This model doesn't support the topP field. Remove topP and try again.",
    { top_p: 0.3 },
    { path: 'inferenceConfig.topP' },
    BEDROCK,
  ),
  answers(
    'Unrecognized request argument supplied: max_completion_tokens',
    { model: 'gpt-4o', max_completion_tokens: 99 },
    { path: 'max_completion_tokens' },
    { mustHold: { path: 'max_tokens', is: [99] } },
  ),
  answers('Unsupported parameter: max_output_tokens', { max_tokens: 500 }, { path: 'max_output_tokens' }, RESPONSES),
  capped('Invalid max_tokens value, the valid range of max_tokens is [1, 8192]', 20_000, 8192),
  capped('max_tokens must be at most 16,384 for this model', 20_000, 16_384),
  capped('Requests with max_tokens > 4096 must have stream=true', 8000, 4096),
  capped(
    'too many tokens: max tokens must be less than or equal to 4096, the maximum output for this model - received 8192.',
    8192,
    4096,
  ),
  capped(
    'max_tokens=50000 cannot be greater than max_model_len=max_total_tokens=8192. Please request fewer output tokens.',
    50_000,
    8192,
  ),
  capped(
    'Unable to submit request because it has a maxOutputTokens value of 65535 but the supported range is from 1 (inclusive) to 8193 (exclusive).',
    65_535,
    8192,
    GEMINI,
  ),
  capped(
    "'max_tokens' or 'max_completion_tokens' is too large: 32000. This model's maximum context length is 32768 tokens and your request has 1500 input tokens (32000 > 32768 - 1500).",
    32_000,
    31_268,
  ),
  capped(
    'input length and `max_tokens` exceed context limit: 188240 + 21333 > 200000, decrease input length or `max_tokens` and try again',
    21_333,
    11_760,
    CLAUDE,
  ),
  capped(
    'Input validation error: `inputs` tokens + `max_new_tokens` must be <= 8193. Given: 100 `inputs` tokens and 8192 `max_new_tokens`',
    8192,
    8093,
    { status: 422 },
  ),
  capped(
    "This endpoint's maximum context length is 131072 tokens. However, you requested about 131200 tokens (100 of text input, 28 of tool input, 131072 in the output).",
    131_072,
    130_944,
  ),
  capped(
    "Requested token count exceeds the model's maximum context length of 8192 tokens. You requested a total of 9000 tokens: 808 tokens from the input messages and 8192 tokens for the completion.",
    8192,
    7384,
  ),
  capped('max_tokens参数非法：限制数值范围[1,4095]', 8192, 4095),
  effort(
    "Input should be 'low', 'medium' or 'high'; field: reasoning_effort",
    'minimal',
    { not: ['low', 'medium', 'high'] },
    'low',
  ),
  effort(
    "Invalid value: 'medium'. Supported values are: 'low' and 'high'.",
    'medium',
    { not: ['low', 'high'] },
    'high',
  ),
  effort(
    "reasoning_effort='low' is not supported for this model. Must be one of (<ReasoningEffort.none: 'none'>, <ReasoningEffort.high: 'high'>)",
    'low',
    { not: ['none', 'high'] },
    'high',
  ),
  effort('Unrecognized request argument supplied: reasoning_effort', 'low', {}),
  effort('think value "low" is not supported for this model', 'low', {}),
  answers(
    'Budget 0 is invalid. This model only works in thinking mode.',
    { model: 'gemini-2.5-flash', reasoning: { enabled: false } },
    { path: BUDGET, is: [0] },
    GEMINI,
  ),
  answers(
    'The thinking budget 16000 is invalid. Please choose a value between 512 and 8192.',
    { model: 'gemini-2.5-flash', reasoning: { effort: 'high' } },
    { path: BUDGET, above: 8192 },
    { ...GEMINI, mustHold: { path: BUDGET, is: [8192] } },
  ),
  answers(
    'adaptive thinking is not supported on this model',
    { model: 'claude-ferry-9', reasoning: { effort: 'high' } },
    { path: 'thinking.type', is: ['adaptive'] },
    { ...CLAUDE, mustHold: { path: 'thinking.type', is: ['enabled'] } },
  ),
  answers(
    'This model does not support the effort parameter.',
    { model: 'claude-ferry-9', reasoning: { effort: 'high' } },
    { path: 'output_config.effort' },
    { ...CLAUDE, mustHold: { path: 'thinking' } },
  ),
  answers(
    'output_config: Extra inputs are not permitted',
    { model: 'claude-ferry-9', reasoning: { effort: 'high' } },
    { path: 'output_config' },
    { ...CLAUDE, mustHold: { path: 'thinking' } },
  ),
  answers('Encrypted content is not supported with this model.', {}, { path: 'include' }, RESPONSES),
  answers(
    'parameter.enable_thinking must be set to false for non-streaming calls',
    {},
    { none: [{ path: 'enable_thinking', is: [false] }] },
  ),
  answers(
    "Invalid value: 'developer'. Supported values are: 'system', 'assistant', 'user', 'function', and 'tool'.",
    { messages: [{ role: 'developer', content: 'Be brief.' }, user('When?')] },
    { roles: 'developer' },
  ),
  answers('Incorrect role information', { model: 'gpt-9-ferry' }, { roles: 'developer' }),
  answers(
    "Unsupported value: 'messages[0].role' does not support 'system' with this model.",
    {},
    { roles: 'system|developer' },
  ),
  answers('Developer instruction is not enabled for models/gemma-3-27b-it', {}, { path: 'systemInstruction' }, GEMINI),
  present("Unknown parameter: 'verbosity'.", { verbosity: 'low' }),
  present('Unknown name "user": Cannot find field.', { user: 'p7' }),
  present("property 'safety_identifier' is unsupported", { safety_identifier: 'p7' }),
  answers(
    'Unrecognized request arguments supplied: metadata, store, top_k',
    { metadata: { a: 'b' }, store: true, top_k: 3 },
    { path: ['metadata', 'store', 'top_k'] },
  ),
  answers(
    "property 'messages.1.assistant.reasoning_content' is unsupported",
    { model: 'deepseek-ferry', messages: TWO_TURNS },
    { path: 'messages.*.reasoning_content' },
  ),
  answers(
    'thinking is enabled but reasoning_content is missing in assistant tool call message at index 1',
    { messages: [user('When?'), CALL, RESULT] },
    { none: [{ path: 'messages.*.reasoning_content' }] },
  ),
  answers(
    'You invoked an unsupported model or your request did not allow prompt caching.',
    { model: 'us.anthropic.claude-ferry-9', messages: TWO_TURNS },
    { path: '**.cachePoint' },
    { ...BEDROCK, status: 403 },
  ),
  answers(
    'messages[0].content must be a string',
    { messages: [user([{ type: 'text', text: 'When?' }])] },
    { path: 'messages.*.content.*.type' },
  ),
  ordered(
    "Unexpected role 'system' after role 'assistant'",
    [user('When?'), assistant('Soon.'), system('Be brief.'), user('And?')],
    '. system',
  ),
  ordered(
    'Only one system message is allowed.',
    [system('Be kind.'), system('Be brief.'), user('When?')],
    'system system',
  ),
  ordered(
    'After the (optional) system message(s), user or tool message(s) should alternate with assistant message(s).',
    [system('Be brief.'), user('When?'), user('And?')],
    'user user',
  ),
  ordered(
    'Conversation roles must alternate user/assistant/user/assistant/...',
    [assistant('Hello.'), user('When?')],
    '^assistant',
  ),
  ordered(
    'Conversation roles must alternate user/assistant/user/assistant/',
    [user('When?'), CALL, RESULT, user('And?')],
    'tool user',
  ),
  ordered(
    'Expected last role User or Tool (or Assistant with prefix True) for serving but got assistant',
    [user('When?'), assistant('At')],
    'assistant$',
  ),
  ordered(
    'The first message (except the system message) must be a user message',
    [system('Be brief.'), assistant('Hello.'), user('When?')],
    '^(system )?assistant',
  ),
  ordered(
    'Cannot have 2 or more assistant messages at the end of the list.',
    [user('When?'), assistant('At'), assistant('ten')],
    'assistant assistant$',
  ),
  fails(
    "This model's maximum context length is 8192 tokens. However, you requested 13000 tokens (9000 in the messages, 4000 in the completion).",
    { max_tokens: 4000 },
    { always: true },
  ),
  answers('max token参数非法。请检查文档', { max_tokens: 20000 }, { path: CAP, above: 1024 }),
  effort('该模型始终思考，不支持关闭思考；请使用 low、high 或 max。', 'none', { not: ['low', 'high', 'max'] }, 'low'),
  capped('max_total_tokens (40000) must be less than or equal to max_seq_len (32768)', 39000, 31767),
  capped(
    'The maximum context length is 40960 tokens. You requested 32000 output tokens and your prompt contains at least 8961 input tokens',
    32000,
    28000,
  ),
  ordered('expected one of "user"|"assistant" at "messages[0].role"', [system('Be brief.'), user('When?')], 'system'),
  ordered('messages must contain at least one user message', [system('Be brief.')], '^system$'),
  answers(
    'assistant message with tool_calls must include reasoning_content',
    { messages: [user('When?'), CALL, RESULT] },
    { none: [{ path: 'messages.1.reasoning_content' }] },
  ),
  answers(
    "cannot specify both 'thinking' and 'reasoning_effort'",
    { reasoning_effort: 'low', extra_body: { thinking: { type: 'enabled' } } },
    { all: [{ path: 'thinking' }, { path: EFFORT }] },
    { mustHold: { path: ['thinking', EFFORT] } },
  ),
  ordered('The input messages do not contain elements with the role of user', [system('Be brief.')], '^system$'),
  ordered(
    'A list of roles, with the place apart',
    [system('Be brief.'), user('When?'), system('In French.')],
    '. system',
    {
      body: JSON.stringify({
        errors: [{ loc: ['body', 'messages', 2, 'role'], msg: "Input should be 'user' or 'assistant'" }],
      }),
      mustHold: { roles: '^system' },
    },
  ),
  present('Flex is not available for this model.', { service_tier: 'flex' }),
  present(
    'A vague message with details',
    { store: true },
    {
      body: JSON.stringify({
        error: 'Invalid request parameters',
        details: { _errors: ["Unrecognized key: 'store'"] },
      }),
    },
  ),
  fails('User location is not supported for the API use.', { user: 'p7' }, { always: true }),
  fails('Invalid API key for this user', { user: 'p7' }, { always: true }),
  fails(
    "Unsupported parameter: 'stop' is not supported with this model.",
    { stop: ['END'], temperature: 0.3 },
    { path: 'stop' },
  ),
  fails('Unsupported parameters: seed, temperature', { seed: 1, temperature: 0.3 }, { path: 'seed' }),
  fails(
    'Unrecognized request argument supplied: provider',
    { extra_body: { provider: { zdr: true } } },
    { path: 'provider.zdr' },
  ),
  fails("Unsupported parameter: 'store'", { store: false }, { path: 'store' }),
  fails('tool_choice required is not supported', { tool_choice: 'required' }, { path: 'tool_choice' }),
  fails(
    "'strict' is not supported",
    { response_format: { type: 'json_schema', json_schema: { name: 'a', strict: true, schema: { type: 'object' } } } },
    { path: 'response_format.json_schema.strict' },
  ),
];
