// Each budget is a hash with one field for each replica, which only that replica changes. A replica writes its whole
// total and never a difference, so a write that is lost or repeated does no harm, and a server that restarts empty is
// filled again.
import { randomUUID } from 'node:crypto';
import type { Redis } from 'iovalkey';

/** What has been used of a budget. */
export interface Spending {
  /** By calls that have ended. */
  spent: number;
  /** Reserved by calls that are still running. */
  held: number;
}

/** A daily budget outlives its day, for the calls that run past midnight. */
const KEPT_MS = 2 * 86_400_000;
/** What a replica holds is freed if it writes nothing for this long, as when it has crashed. */
const LEASE_MS = 120_000;
/** How often a replica writes again, well within the lease. */
export const RENEW_MS: number = LEASE_MS / 6;

const WRITE_AND_READ = `
redis.call('hset', KEYS[1], ARGV[1], ARGV[2])
for i = 4, #ARGV, 2 do redis.call('hsetnx', KEYS[1], ARGV[i], ARGV[i + 1]) end
redis.call('pexpire', KEYS[1], ARGV[3])
return redis.call('hgetall', KEYS[1])`;

interface Budget {
  own: Spending;
  changedAt: number;
  /** The last that was seen of each other replica. */
  others: Map<string, Spending & { at: number }>;
}

const encode = ({ spent, held }: Spending, at: number): string => `${spent} ${held} ${at}`;

/** This replica's part of each budget, and what it knows of the others' parts. */
export class SharedSpending {
  readonly #replica = randomUUID();
  readonly #budgets = new Map<string, Budget>();

  /** Notes this replica's total, which `write` and `writeAll` then send. */
  record(key: string, own: Spending): void {
    const others = this.#budgets.get(key)?.others ?? new Map();
    this.#budgets.set(key, { own: { ...own }, changedAt: Date.now(), others });
  }

  /** Sends this replica's total, and gives the sum of the others'. With `restore`, it also puts back any that are gone. */
  async write(redis: Redis, key: string, restore = false): Promise<Spending> {
    const { own, others } = this.#budgets.get(key) as Budget;
    const now = Date.now();
    const lost = restore ? [...others].flatMap(([replica, seen]) => [replica, encode(seen, seen.at)]) : [];
    const fields = (await redis.eval(
      WRITE_AND_READ,
      1,
      key,
      this.#replica,
      encode(own, now),
      KEPT_MS,
      ...lost,
    )) as string[];
    for (let i = 0; i < fields.length; i += 2) {
      const [replica = '', value = ''] = [fields[i], fields[i + 1]];
      const [spent = 0, held = 0, at = 0] = value.split(' ').map(Number);
      // A server that restarts from a snapshot gives older totals than were seen already.
      if (replica !== this.#replica)
        others.set(replica, { spent: Math.max(spent, others.get(replica)?.spent ?? 0), held, at });
    }
    const sum = { spent: 0, held: 0 };
    for (const { spent, held, at } of others.values()) {
      sum.spent += spent;
      if (now - at < LEASE_MS) sum.held += held;
    }
    return sum;
  }

  /** Sends every total again. What fails is sent the next time. */
  writeAll(redis: Redis): void {
    for (const [key, { changedAt }] of this.#budgets) {
      if (Date.now() - changedAt > KEPT_MS) this.#budgets.delete(key);
      else this.write(redis, key, true).catch(() => {});
    }
  }
}
