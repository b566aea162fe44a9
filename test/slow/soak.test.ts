import { expect, test } from 'vitest';
import { runChild } from '../support/fault-child.js';

const CALLS = 20_000;

test.each(['undici', 'fetch'])(
  '20,000 calls with 20% faults all settle, and leak nothing, through %s',
  async (transport) => {
    const outcome = await runChild('fault-soak.mjs', transport, String(CALLS));
    console.log(transport, JSON.stringify(outcome));
    const { right, failed, left, faults, requests, heapMiB } = outcome;
    expect(outcome).toMatchObject({ wrong: [], unhandled: 0, openSockets: 0, stderr: '' });
    expect(right + failed + left).toBe(CALLS);
    expect(faults / requests).toBeCloseTo(0.2, 1);
    // The rest broke after their output had begun, were refused outright, or were left by the caller.
    expect(right / CALLS).toBeGreaterThan(0.9);
    expect(heapMiB[3] - heapMiB[0]).toBeLessThan(4);
  },
);
