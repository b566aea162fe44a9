import { type Gateway, honoApp } from '../gateway.js';
import type { GatewayOptions } from '../settings/options.js';
import { nodePlatform } from './platform.js';

/**
 * Makes the gateway as a Hono app, to mount in a program of your own. It keeps no conversation.
 * @example
 * app.route('/llm', createGateway({ client: createClient(), token: process.env.HERMES_GATEWAY_TOKEN ?? '' }));
 */
export function createGateway(options: GatewayOptions): Gateway {
  return honoApp(options, nodePlatform());
}
