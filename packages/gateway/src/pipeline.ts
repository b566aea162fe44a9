import { BodyMemory } from './http/body-memory.js';
import type { Exchange } from './http/exchange.js';
import { Budgets } from './limits/budgets.js';
import { authenticate } from './limits/keys.js';
import { Rates } from './limits/rates.js';
import { Metrics } from './observe/metrics.js';
import { routeOf } from './routes/routes.js';
import type { GatewayOptions, Platform } from './settings/options.js';
import { type Settings, settingsOf } from './settings/settings.js';
import { CALLER_LEFT, type State, Visit } from './visit.js';

/** The gateway without an HTTP server. Every request goes through `handle`, so none skips the token or the log. */
export class Pipeline {
  settings: Settings;
  readonly #state: State;
  #idle: (() => void) | undefined;

  constructor(options: GatewayOptions, platform: Platform) {
    this.settings = settingsOf(options, platform);
    const memory = new BodyMemory(this.settings.maxTotalBodyBytes);
    this.#state = {
      rates: new Rates(),
      budgets: new Budgets(),
      memory,
      metrics: new Metrics(),
      platform,
      openRequests: 0,
    };
  }

  reload(options: GatewayOptions): void {
    this.settings = settingsOf(options, this.#state.platform, this.settings);
  }

  /** Answers a request. It never rejects. */
  async handle(exchange: Exchange): Promise<void> {
    const { settings } = this;
    const state = this.#state;
    const visit = new Visit(exchange, settings, state);
    const route = routeOf(exchange, settings.cors.length > 0);
    visit.route = route.name;
    state.openRequests++;
    let logged = !route.quiet;
    try {
      if (!route.open) visit.key = authenticate(settings.keys, exchange);
      await route.answer(visit);
    } catch (error) {
      logged = true;
      const failure = await visit.failed(error);
      if (failure) {
        const { status, body } = visit.dialect.error(failure);
        Object.assign(visit.headers, failure.headers);
        visit.sendJson(body, status);
      } else exchange.send(CALLER_LEFT, {}, '');
    }
    const entry = visit.end();
    try {
      if (logged) state.metrics.count(entry);
      if (logged) settings.log?.(entry);
    } catch (error) {
      console.error(error);
    }
    if (--state.openRequests === 0) this.#idle?.();
  }

  /** Waits for the last requests to be charged and logged, then closes the store if the gateway opened it. */
  async close(): Promise<void> {
    if (this.#state.openRequests) {
      await new Promise<void>((resolve) => {
        this.#idle = resolve;
      });
    }
    if (this.settings.storeUrl) await this.settings.store?.close();
  }
}
