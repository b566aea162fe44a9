// A round is `calls` calls, `concurrency` at a time. `request` sizes what is sent and `reply` what comes back.
// `target` is the least ratio of the best peer's figure to ours, on the two main dialects. `goal` is the same for
// a workload of the group `real`, on each of its `dialects`.
const SHORT = { deltas: 20 };

const cold = { cold: true, reply: SHORT, rounds: 9, unit: 'ms over bare Node', uncounted: ['xsai'] };
const small = { reply: SHORT, calls: 640, concurrency: 32, warmups: 3, chat: true, perCall: true, unit: 'ms a call' };
const bulk = { reply: { deltas: 20_000 }, unit: 'ms' };
const agent = { request: { messages: 400, tools: 40 }, reply: SHORT, calls: 20, perCall: true, unit: 'ms a turn' };
const tool = { request: { tools: 1 }, reply: { toolBytes: 200_000 }, unit: 'ms' };
const paced = { reply: { deltas: 100, everyMs: 20 }, calls: 200, concurrency: 200, warmups: 1, rounds: 3, unit: 'ms' };
const rss = {
  reply: { ...SHORT, holdAfter: 10 },
  calls: 1000,
  concurrency: 1000,
  newProcess: true,
  warmups: 0,
  rounds: 3,
  metric: 'rss',
  unit: 'MB',
};

const mcp = { request: { mcpTools: 100 }, reply: SHORT, calls: 40, perCall: true, unit: 'ms a call' };
const signed = { ...agent, request: { ...agent.request, signed: true }, parsed: true, histories: 2 };
const object = { reply: { objectFields: 200 }, object: true, calls: 100, perCall: true, unit: 'ms a call' };
const recorded = (recording) => ({ reply: { recording, chunks: 20_000 }, unit: 'ms', dialects: ['openai'] });
const idle = {
  reply: SHORT,
  https: true,
  roundTripMs: 50,
  warmups: 1,
  rounds: 3,
  metric: 'firstToken',
  unit: 'ms of wall time',
  dialects: ['openai'],
};
/** Real models, for the workloads in which a model's rules make work. */
const models = { openai: 'kimi-k2.6', anthropic: 'claude-sonnet-5', gemini: 'gemini-3-flash' };

export const WORKLOADS = {
  small: { ...small, target: 6 },
  bulk: { ...bulk, target: 2 },
  paced: { ...paced, target: 2 },
  tool: { ...tool, target: 2 },
  agent: { ...agent, target: 2 },
  cold: { ...cold, target: 2.5 },
  rss: { ...rss, target: 1.3 },
  mcp: { ...mcp, models, dialects: ['openai', 'anthropic', 'gemini'], goal: 2 },
  signed: { ...signed, models, goal: 2 },
  object: { ...object, dialects: ['openai'], goal: 2 },
  'recorded+deepseek': { ...recorded('azure-deepseek-reasoning.1-28f19b'), goal: 2 },
  'recorded+openrouter': { ...recorded('openrouter_streaming_reasoning-84cc92'), goal: 2 },
  'small+fetch': { ...small, fetch: true, goal: 1.2 },
  'agent+fetch': { ...agent, fetch: true, goal: 1.2 },
  'idle+5': { ...idle, idleMs: 5000, goal: 2 },
  'idle+60': { ...idle, idleMs: 60_000, rounds: 1, goal: 2 },
  'agent+parsed': { ...agent, parsed: true },
  'cold+lookup': { ...cold, byName: true },
  'small+https': { ...small, https: true },
  'bulk+https': { ...bulk, https: true },
  'agent+https': { ...agent, https: true },
  'cold+https': { ...cold, https: true },
};

export const MAIN_DIALECTS = ['openai', 'anthropic'];
const OTHER_DIALECTS = ['responses', 'gemini', 'bedrock'];
export const DIALECTS = [...MAIN_DIALECTS, ...OTHER_DIALECTS];

const cross = (names, dialects) => names.flatMap((name) => dialects.map((dialect) => ({ name, dialect })));
const names = Object.keys(WORKLOADS);
const dialectsOf = (name) => WORKLOADS[name].dialects ?? MAIN_DIALECTS;
const GROUPS = {
  core: cross(
    names.filter((name) => WORKLOADS[name].target),
    MAIN_DIALECTS,
  ),
  real: names.filter((name) => WORKLOADS[name].goal).flatMap((name) => cross([name], dialectsOf(name))),
  wide: [
    ...cross(['small', 'bulk', 'tool', 'agent', 'cold'], OTHER_DIALECTS),
    ...cross(
      names.filter((name) => !WORKLOADS[name].target && !WORKLOADS[name].goal),
      MAIN_DIALECTS,
    ),
  ],
};

/** The `{ name, dialect }` pairs that a group, a workload or `workload-dialect` stands for. */
export function jobsOf(spec) {
  if (Object.hasOwn(GROUPS, spec)) return GROUPS[spec];
  const [name, dialect] = spec.split('-');
  if (names.includes(name) && (!dialect || DIALECTS.includes(dialect))) {
    return cross([name], dialect ? [dialect] : dialectsOf(name));
  }
  throw new Error(`No workload "${spec}". Use core, real, wide, or ${names.join('|')}[-${DIALECTS.join('|-')}].`);
}
