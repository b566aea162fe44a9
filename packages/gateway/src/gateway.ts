import { type Context, Hono } from 'hono';
import { basePath } from 'hono/route';
import { HonoExchange } from './http/hono-exchange.js';
import { Pipeline } from './pipeline.js';
import { routeOf, UNKNOWN } from './routes/routes.js';
import type { GatewayOptions, Platform } from './settings/options.js';

/** Half the memory of a Cloudflare Worker. */
const ANY_RUNTIME: Platform = { maxTotalBodyBytes: 64 * 1024 * 1024 };

/** A Hono app. Its `fetch` is a web-standard handler. */
export type Gateway = Hono;

/** Keeps a Worker running after the response, until the call has been charged and logged. */
function keepRunning(context: Context, work: Promise<void>): void {
  try {
    context.executionCtx.waitUntil(work);
  } catch {
    // Other runtimes have no such context, and need none.
  }
}

export function honoApp(options: GatewayOptions, platform: Platform): Gateway {
  const pipeline = new Pipeline(options, platform);
  const pathOf = (context: Context, base: string): string =>
    new URL(context.req.url).pathname.slice(base === '/' ? 0 : base.length).replace(/\/$/, '');
  const answer = (context: Context, path: string): Promise<Response> =>
    new Promise((respond) => keepRunning(context, pipeline.handle(new HonoExchange(context, path, respond))));

  return new Hono()
    .all('*', (context, next) => {
      const { req } = context;
      const head = {
        method: req.method,
        path: pathOf(context, basePath(context)),
        query: '',
        header: (name: string) => req.header(name),
      };
      // An app in which this one is mounted keeps its own routes.
      return routeOf(head, pipeline.settings.cors.length > 0) === UNKNOWN ? next() : answer(context, head.path);
    })
    .notFound((context) => answer(context, pathOf(context, '/')));
}

/**
 * Makes the gateway as a web-standard handler that needs nothing from Node. It knows only the `prices` that it is given.
 * @example
 * export default createGateway({ client: createClient(), token: process.env.HERMES_GATEWAY_TOKEN ?? '' });
 */
export function createGateway(options: GatewayOptions): Gateway {
  return honoApp(options, ANY_RUNTIME);
}
