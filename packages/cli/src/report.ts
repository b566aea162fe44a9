export { printAdjustments } from './request/adjustments.js';
export { stdout } from './terminal/screen.js';
