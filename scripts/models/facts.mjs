// Turns the sources into readings: what one source says about one model at one of our providers. A field that a
// reading leaves out is not known. Sources disagree, so a model may have several.

const LEVELS = ['minimal', 'low', 'medium', 'high', 'xhigh', 'max'];

/** Our providers, and the hosts in pi-ai's data that each stands for. */
const PI_HOSTS = {
  'ai-gateway': ['vercel-ai-gateway'],
  'alibaba-token-plan': ['qwen-token-plan'],
  'alibaba-token-plan-cn': ['qwen-token-plan-cn'],
  anthropic: ['anthropic'],
  'azure-foundry': ['azure'],
  baseten: ['baseten'],
  bedrock: ['amazon-bedrock'],
  cerebras: ['cerebras'],
  'cloudflare-workers-ai': ['cloudflare-workers-ai'],
  copilot: ['github-copilot'],
  deepseek: ['deepseek'],
  fireworks: ['fireworks'],
  gemini: ['google'],
  groq: ['groq'],
  huggingface: ['huggingface'],
  'kimi-coding': ['moonshotai', 'kimi-coding'],
  'kimi-coding-cn': ['moonshotai-cn'],
  meta: ['meta'],
  minimax: ['minimax'],
  'minimax-cn': ['minimax-cn'],
  mistral: ['mistral'],
  nvidia: ['nvidia'],
  openai: ['openai'],
  'openai-codex': ['openai-codex'],
  'opencode-go': ['opencode-go'],
  'opencode-zen': ['opencode'],
  openrouter: ['openrouter'],
  together: ['together'],
  vertex: ['google-vertex'],
  xai: ['xai'],
  xiaomi: ['xiaomi'],
  'xiaomi-token-plan-ams': ['xiaomi-token-plan-ams'],
  'xiaomi-token-plan-cn': ['xiaomi-token-plan-cn'],
  'xiaomi-token-plan-sgp': ['xiaomi-token-plan-sgp'],
  zai: ['zai'],
  'zai-coding-plan': ['zai'],
  'zhipuai-coding-plan': ['zai-coding-cn'],
};

function piReading({ provider, api, reasoning, thinkingLevelMap: map, compat = {}, maxTokens }) {
  const base = { source: 'pi-ai', reasons: reasoning, maxTokens, temperature: compat.supportsTemperature };
  // For Vercel's gateway, pi-ai has only defaults for all but the newer Claude models.
  if (provider === 'vercel-ai-gateway' && !compat.forceAdaptiveThinking) return { ...base, reasons: undefined };
  if (!reasoning) return base;
  const isMessages = api === 'anthropic-messages';
  const hasEfforts = map && compat.supportsReasoningEffort !== false && (!isMessages || compat.forceAdaptiveThinking);
  // A level that the map leaves out is taken as it is, up to `high`. Messages has no `minimal`.
  const wire = (level, i) => (map[level] === undefined && i < 4 ? level : map[level]?.toLowerCase());
  const efforts = hasEfforts && LEVELS.filter((level, i) => wire(level, i) === level && (i > 0 || !isMessages));
  const hasSwitch = isMessages || /deepseek|zai|qwen|openrouter|together|baseten/.test(compat.thinkingFormat);
  const stops = map?.off === null ? false : typeof map?.off === 'string' || hasSwitch || undefined;
  return { ...base, stops, efforts: efforts || undefined, hasSwitch, adaptive: compat.forceAdaptiveThinking };
}

const withEfforts = (list) =>
  list?.length
    ? { reasons: true, stops: list.includes('none'), efforts: LEVELS.filter((level) => list.includes(level)) }
    : { reasons: false };

/** A cell is true, false, 'unknown' or a condition. Every condition on sampling is that the model is not thinking. */
const sampling = (cell) => (cell === 'unknown' ? undefined : typeof cell === 'object' ? 'unless-thinking' : cell);

/** Each maker's catalog in the AI SDK: our provider, the package, its table, and how to read a row. */
const CATALOGS = [
  [
    ['anthropic', 'anthropic', 'languageModelDefinitions'],
    (row, id) => ({
      reasons: Boolean(row.thinking) && !id.startsWith('claude-3-haiku'),
      stops: Boolean(row.thinking?.canBeDisabled),
      efforts: row.thinking?.modes?.includes('adaptive') ? row.reasoningEfforts : undefined,
      hasSwitch: true,
      temperature: sampling(row.sampling),
      forcedTools: row.forcedToolUse,
      maxTokens: row.maxOutputTokens,
    }),
  ],
  [
    ['openai', 'openai', 'openaiModelDefinitions'],
    (row) =>
      row.endpoints.includes('responses') && {
        ...withEfforts(row.reasoningEfforts),
        temperature: sampling(row.temperature),
        forcedTools: true,
      },
  ],
  [
    ['gemini', 'google', 'modelDefinitions'],
    ({ language: row }) =>
      row?.documented && {
        reasons: row.reasoning === true || row.thinkingLevels?.length > 0 || undefined,
        // A budget of 0 is accepted by many models that go on thinking, so it proves a stop only for budget models.
        stops: row.thinkingFormat === 'budget' ? row.minThinkingBudget === 0 : false,
        efforts: row.thinkingFormat === 'level' ? row.thinkingLevels : undefined,
        hasSwitch: true,
        temperature: sampling(row.sampling),
        penalties: row.penalties === 'unknown' ? undefined : row.penalties === true,
      },
  ],
  [['xai', 'xai', 'languageDefinitions'], (row) => (row.efforts ? withEfforts(row.efforts) : {})],
  [
    ['deepseek', 'deepseek', 'languageModelDefinitions'],
    // The catalog's documentation says that a forced tool is refused while the model thinks.
    (row) => ({ ...withEfforts(['none', ...row.reasoningEfforts]), forcedTools: 'unless-thinking' }),
  ],
  [['mistral', 'mistral', 'languageModelDefinitions'], (row) => withEfforts(row.reasoningEfforts)],
];

/** The maker's own id for a model that another host serves. */
const makersId = (id) =>
  id
    .replace(/^.*(\/|anthropic\.|openai\.)/, '')
    .replace(/(-v\d)?(:\w+)?$/, '')
    .replace(/-(batch|fast)$/, '')
    .replace(/(?<=claude.*)\./, '-');

/** Every model that a source knows, as `{ provider, id, readings, retired }`. */
export function readFacts(sources) {
  const models = new Map();
  function entry(provider, id) {
    const key = `${provider}:${id}`;
    if (!models.has(key)) models.set(key, { provider, id, readings: [] });
    return models.get(key);
  }
  for (const [provider, hosts] of Object.entries(PI_HOSTS)) {
    for (const model of hosts.flatMap(sources.piModels))
      entry(provider, provider === 'vertex' ? `google/${model.id}` : model.id).readings.push(piReading(model));
  }

  const makers = new Map();
  const discontinued = new Set();
  for (const [[provider, vendor, table], read] of CATALOGS) {
    for (const [id, row] of Object.entries(sources.catalog(vendor, table))) {
      if ((row.language ?? row).discontinued) discontinued.add(id);
      const reading = !discontinued.has(id) && read(row, id);
      if (!reading) continue;
      const model = entry(provider, id);
      model.undocumented = row.documented === false && !model.readings.length;
      model.readings.push({ source: `@ai-sdk/${vendor}`, ...reading });
      if (vendor === 'anthropic' || vendor === 'openai') makers.set(id, { provider, ...model.readings.at(-1) });
    }
  }
  // What Anthropic and OpenAI say of their models holds wherever those are served.
  for (const model of models.values()) {
    const reading = makers.get(makersId(model.id));
    if (reading && reading.provider !== model.provider) model.readings.push({ ...reading, maxTokens: undefined });
  }
  for (const [id, row] of Object.entries(sources.catalog('amazon-bedrock', 'languageModelDefinitions'))) {
    const schema = row.nativeStructuredOutput === false ? false : undefined;
    models.get(`bedrock:${id}`)?.readings.push({ source: '@ai-sdk/amazon-bedrock', schema });
  }
  // That catalog has no rows for OpenAI's GPT models, but a rule that Converse refuses their sampling fields.
  for (const { provider, id, readings } of models.values())
    if (provider === 'bedrock' && /openai\.gpt-\d/.test(id))
      readings.push({ source: '@ai-sdk/amazon-bedrock', temperature: false });
  return { models: [...models.values()], isDiscontinued: (id) => discontinued.has(makersId(id)) };
}
