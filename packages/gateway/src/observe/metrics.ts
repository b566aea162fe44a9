import type { RequestLog } from './log.js';

/** Callers choose model names, so only this many get a label of their own, and only those that have answered. */
const MOST_MODELS = 200;
const BUCKETS = [0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120, 300];

const quoted = (value: string): string => `"${value.replace(/[\\"]/g, '\\$&').replaceAll('\n', '\\n')}"`;

/** The values of one metric, as a tree with a level for each label, so that counting builds no text. */
class Series {
  value = 0;
  readonly children = new Map<string | number, Series>();

  at(label: string | number): Series {
    let child = this.children.get(label);
    if (!child) {
      child = new Series();
      this.children.set(label, child);
    }
    return child;
  }

  lines(name: string, [label, ...rest]: string[], above: string[] = []): string[] {
    if (!label) return [`${name}${above.length ? `{${above.join(',')}}` : ''} ${this.value}`];
    return [...this.children].flatMap(([value, child]) =>
      child.lines(name, rest, [...above, `${label}=${quoted(String(value))}`]),
    );
  }
}

class Histogram {
  readonly #buckets = new Series();
  readonly #sums = new Series();
  readonly #counts = new Series();

  observe(route: string, seconds: number): void {
    const buckets = this.#buckets.at(route);
    for (const bound of BUCKETS) buckets.at(bound).value += Number(seconds <= bound);
    buckets.at('+Inf').value++;
    this.#sums.at(route).value += seconds;
    this.#counts.at(route).value++;
  }

  lines(name: string, labels: string[]): string[] {
    return [
      ...this.#buckets.lines(`${name}_bucket`, [...labels, 'le']),
      ...this.#sums.lines(`${name}_sum`, labels),
      ...this.#counts.lines(`${name}_count`, labels),
    ];
  }
}

function family(type: string, name: string, help: string, values: Series | Histogram, ...labels: string[]): string[] {
  const full = `hermes_gateway_${name}`;
  return [`# HELP ${full} ${help}`, `# TYPE ${full} ${type}`, ...values.lines(full, labels)];
}

const gauge = (name: string, help: string, value: number): string[] =>
  family('gauge', name, help, Object.assign(new Series(), { value }));

/** This replica's counts, in Prometheus's text format. The usual library for that needs Node. */
export class Metrics {
  readonly #models = new Set<string>();
  readonly #requests = new Series();
  readonly #failures = new Series();
  readonly #tokens = new Series();
  readonly #cost = new Series();
  readonly #duration = new Histogram();
  readonly #firstEvent = new Histogram();

  count(entry: RequestLog): void {
    const { key = '', route, status, answered_by: answeredBy = '' } = entry;
    if (status === 200 && this.#models.size < MOST_MODELS) this.#models.add(answeredBy);
    const model = this.#models.has(answeredBy) ? answeredBy : 'other';
    this.#requests.at(key).at(route).at(status).value++;
    this.#duration.observe(route, entry.duration_ms / 1000);
    if (entry.first_event_ms !== undefined) this.#firstEvent.observe(route, entry.first_event_ms / 1000);
    // The provider of a failure in the set-up may be a name that a caller made up.
    for (const { provider, kind } of entry.failures ?? [])
      if (kind !== 'config') this.#failures.at(provider).at(kind).value++;
    if (entry.cost_usd !== undefined) this.#cost.at(key).at(model).value += entry.cost_usd;
    if (entry.input_tokens === undefined) return;
    const tokens = this.#tokens.at(key).at(model);
    tokens.at('input').value += entry.input_tokens;
    tokens.at('output').value += entry.output_tokens ?? 0;
  }

  text(now: { openRequests: number; bodyBytes: number; storeUp: boolean }): string {
    return [
      ...family('counter', 'requests_total', 'Requests that have ended.', this.#requests, 'key', 'route', 'status'),
      ...family(
        'counter',
        'upstream_failures_total',
        'Tries upstream that failed.',
        this.#failures,
        'provider',
        'kind',
      ),
      ...family('counter', 'tokens_total', 'Tokens used.', this.#tokens, 'key', 'model', 'direction'),
      ...family(
        'counter',
        'cost_usd_total',
        'US dollars spent on models with a known price.',
        this.#cost,
        'key',
        'model',
      ),
      ...family('histogram', 'request_duration_seconds', 'Time to the end of a reply.', this.#duration, 'route'),
      ...family('histogram', 'first_event_seconds', 'Time to the first event of a stream.', this.#firstEvent, 'route'),
      ...gauge('open_requests', 'Requests in progress.', now.openRequests),
      ...gauge('body_bytes', 'Bytes of large request bodies in memory.', now.bodyBytes),
      ...gauge('store_up', 'Whether the store can be used.', Number(now.storeUp)),
      '',
    ].join('\n');
  }
}
