import { unwrap } from '@wakil/client';
import { personalOwner } from '@wakil/contracts';
import { newId } from '@wakil/sealing';
import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { orderOf } from '../outside/job';
import { logged } from '../works/wakil';
import type { Installation } from './installation';
import { runOrder } from './shop';

const EVENTS_A_ROW = 500;

/**
 * Puts copies of a real run's event in the outbox, so that Wakil itself chains, signs and counts them.
 * Gives the time that it took for each 10,000, from its launch.
 */
export async function fillLog(wakil: Installation, size: number): Promise<number> {
  const subject = await runOrder(wakil.api, 'bench', 'get_order');
  const query = { subject, type: 'wakil.run.completed' };
  const [entry] = (await unwrap(wakil.api.GET('/v1/audit/entries', { params: { query } }))).items;
  assert(entry);
  const { sequence, ...event } = entry;
  function copy() {
    const id = newId();
    const personal = wakil.sealer.seal({ args: { id }, result: orderOf(id) }, personalOwner(id));
    return { ...event, stream: 'runs', id: newId(), subject: id, data: { ...event.data, id }, personal };
  }
  const readyMs = await wakil.restart(async (pool) => {
    for (let count = sequence; count < size; count += EVENTS_A_ROW) {
      const events = Array.from({ length: Math.min(EVENTS_A_ROW, size - count) }, copy);
      await pool.query('INSERT INTO action.outbox (events) VALUES ($1)', [JSON.stringify(events)]);
    }
  });
  const readyAt = performance.now();
  while ((await logged(wakil.api)) < size) await setTimeout(100);
  return ((readyMs + performance.now() - readyAt) * 10_000) / (size - sequence);
}
