import type { Adjustment } from '@hermes/provider-core';
import type { Screen, Style } from '../terminal/screen.js';
import { oneLine } from '../terminal/text.js';

const STYLES: Record<Adjustment['action'], Style> = {
  added: 'green',
  changed: 'yellow',
  moved: 'cyan',
  dropped: 'red',
};

/** Prints one entry for each kind of change, however many messages or tools it touched. */
export function printAdjustments(screen: Screen, adjustments: readonly Adjustment[]): void {
  const groups = new Map<string, Adjustment & { count: number }>();
  for (const adjustment of adjustments) {
    const { action, reason, by } = adjustment;
    const path = adjustment.path.replace(/\[\d+\]/g, '[*]');
    const key = JSON.stringify([path, action, reason, by]);
    const group = groups.get(key);
    groups.set(key, group ? { ...group, path, count: group.count + 1 } : { ...adjustment, count: 1 });
  }
  for (const { action, path, reason, by, count } of groups.values()) {
    const where = `${path}${count > 1 ? ` (${count} times)` : ''}`;
    screen.item([STYLES[action], `  ${action.padEnd(7)}`], oneLine(`${where}: ${reason} `), ['dim', `[${by}]`]);
  }
}
