export { type OtelOptions, otel } from './middleware.js';
