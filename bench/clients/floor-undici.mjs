// An undici dispatch handler, with one `JSON.stringify` for the body and one `JSON.parse` for each event.
import { floor } from './floor.mjs';

export const create = (settings) => floor(JSON.stringify, settings);
