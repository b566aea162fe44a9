// The dry runs that are made for each model, and what makes each right. A setting that the model refuses must not go
// out, and one that it accepts must.
import { readWire } from './wire.mjs';

const OFF = { reasoning: { enabled: false } };
const tools = [{ type: 'function', function: { name: 'look', parameters: { type: 'object', properties: {} } } }];
const schema = { type: 'json_schema', json_schema: { name: 'answer', schema: { type: 'object', properties: {} } } };

/** These do not think unless asked. No source says so, and the list is model-labelled. */
const IDLE_BY_DEFAULT = /claude-\w+-4|gpt-5\.[124](?!\d|-codex|-pro)/;

const unless = (right, expected) => (right ? '' : expected);
const sentIf = (accepted, sent) => unless(accepted === sent, accepted ? 'it to be sent' : 'it to be left out');

function judgeOff(wire, { reasons, stops, efforts }) {
  if (reasons === false) return unless(!wire.on && !wire.off, 'no reasoning field');
  if (stops) return unless(wire.off, 'reasoning turned off');
  if (stops === undefined) return undefined;
  if (!efforts) return unless(!wire.off, 'no attempt to turn it off');
  return unless(wire.effort === efforts[0], `the least effort, ${efforts[0]}`);
}

function judgeEffort(effort) {
  return (wire, { reasons, efforts, hasSwitch }) => {
    if (reasons === false) return unless(!wire.on, 'no reasoning field');
    if (!efforts) return reasons && hasSwitch ? unless(wire.on, 'reasoning turned on') : undefined;
    if (efforts.includes(effort)) return unless(wire.effort === effort, effort);
    return unless(wire.on && (!wire.effort || efforts.includes(wire.effort)), `one of ${efforts.join(', ')}`);
  };
}

function judgeTemperature(isIdle) {
  return (wire, { temperature }, id) => {
    if (temperature === undefined) return undefined;
    const accepted = temperature === 'unless-thinking' ? isIdle(wire, id) : temperature;
    return sentIf(accepted, wire.temperature !== undefined);
  };
}

function judgeForced(wire, { forcedTools }) {
  if (forcedTools === 'unless-thinking') return unless(wire.forced && wire.off, 'a forced call with thinking off');
  return forcedTools === undefined ? undefined : sentIf(forcedTools, wire.forced);
}

/** Each judge gives '' for right, what was expected for wrong, and undefined when its reading does not say. */
const PROBES = [
  ['plain', {}, (wire) => unless(!wire.on && !wire.off && !wire.summary, 'no reasoning field')],
  [
    'cap',
    {},
    ({ cap }, { maxTokens }) => (cap && maxTokens ? unless(cap <= maxTokens, `at most ${maxTokens}`) : undefined),
  ],
  ['off', OFF, judgeOff],
  ...['minimal', 'low', 'medium', 'high', 'xhigh', 'max'].map((effort) => [
    'effort',
    { reasoning: { effort } },
    judgeEffort(effort),
  ]),
  ['temperature', { temperature: 0.5 }, judgeTemperature((_, id) => IDLE_BY_DEFAULT.test(id))],
  ['temperature', { temperature: 0.5, ...OFF }, judgeTemperature((wire) => wire.off)],
  ['temperature', { temperature: 0.5, reasoning: { effort: 'high' } }, judgeTemperature(() => false)],
  ['forced tool', { tools, tool_choice: 'required' }, judgeForced],
  [
    'penalty',
    { frequency_penalty: 0.5 },
    (wire, { penalties }) => (penalties === undefined ? undefined : sentIf(penalties, wire.penalty !== undefined)),
  ],
  [
    'schema',
    { response_format: schema },
    (wire, reading) => (reading.schema === false ? sentIf(false, wire.schema) : undefined),
  ],
];

/** Probes one model. A probe is right if any reading says so, and is not counted if none has a view. */
export async function probe(client, { provider, id, readings }) {
  const results = [];
  for (const [kind, fields, judge] of PROBES) {
    const { body } = await client.buildRequest({ model: id, messages: [{ role: 'user', content: 'Hi' }], ...fields });
    const wire = readWire(body);
    const verdicts = readings.map((reading) => judge(wire, reading, id));
    const said = verdicts.findIndex((verdict) => verdict !== undefined);
    if (said < 0) continue;
    const fault = verdicts.includes('') ? undefined : `${readings[said].source} expects ${verdicts[said]}`;
    results.push({ provider, id, kind, fields, wire, fault });
  }
  return results;
}
