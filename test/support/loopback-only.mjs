// Refuses every TCP connection that would leave this machine. Child processes load it through NODE_OPTIONS.
import { Socket } from 'node:net';

const LOOPBACK = /^(localhost|127(\.\d+){3}|::1)$/;
const connect = Socket.prototype.connect;

Socket.prototype.connect = function (...args) {
  const [first, second] = Array.isArray(args[0]) ? args[0] : args;
  const host = (typeof first === 'object' ? first.host : typeof second === 'string' && second) || 'localhost';
  if (LOOPBACK.test(host)) return connect.apply(this, args);
  process.nextTick(() => this.destroy(new Error(`Tests may reach only loopback, not ${host}`)));
  return this;
};
