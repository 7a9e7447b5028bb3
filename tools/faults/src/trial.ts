import { byId, type Schemas, unwrap } from '@wakil/client';
import { HIGH_VISITOR_LIMITS } from '@wakil/cluster';
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { runCount, untried } from './checks/checks';
import { gather } from './checks/gather';
import type { Fault, Target } from './faults/fault';
import { whenHealthy } from './faults/probe';
import type { Stage, Trial } from './faults/stage';
import type { Form } from './forms';
import { AGENT, agentAt, SOURCE, sourceAt, TELLER } from './load/bank';
import { Caller } from './load/caller';
import { Chatter } from './load/chatter';
import { diceFor } from './load/dice';
import { type Evidence, type Outage, Seen } from './load/evidence';
import { Household } from './load/household';
import { Ledger } from './load/ledger';
import { keepSyncing, startLoad } from './load/load';
import { publishTeller, startPlatforms } from './load/messengers';
import { Operator } from './load/operator';
import { patiently } from './load/patiently';
import { Visitor } from './load/visitor';

const TOKEN_SECONDS = 4;

async function suffer(fault: Fault, form: Form, healthy: () => Promise<number>): Promise<Outage> {
  const at = performance.now();
  await fault.strike();
  let recoveryMs = fault.hasSpare ? (await healthy()) - at : undefined;
  if (fault.restart && !fault.hasSpare) await sleep(form.downMs);
  const restartedAt = performance.now();
  await fault.restart?.();
  const backAt = performance.now();
  const healthyAt = await healthy();
  recoveryMs ??= healthyAt - restartedAt;
  return { ...fault, at, backAt, recoveryMs, boundMs: form.boundMs ?? fault.boundMs };
}

/** Starts a Wakil, puts it under load, strikes it with each of its faults, and gives what was seen. */
export async function runTrial(trial: Trial, start: (stage: Stage) => Promise<Target>): Promise<Evidence> {
  const { form, seed, teardown } = trial;
  const seen = new Seen();
  const ledger = new Ledger(seen, diceFor(seed, 'ledger'));
  const origin = await ledger.start();
  teardown.add(() => ledger.stop());
  const platforms = await startPlatforms(teardown);
  const env = {
    WAKIL_HOST: '127.0.0.1',
    WAKIL_ADMIN_KEY: randomBytes(24).toString('hex'),
    WAKIL_MASTER_KEY: randomBytes(32).toString('hex'),
    WAKIL_PRIVATE_ORIGINS: [origin, ...platforms.map(({ url }) => url)].join(),
    WAKIL_MAX_WAIT_MS: String(form.waitMs),
    ...HIGH_VISITOR_LIMITS,
  };
  const { url, faults, pauseMs } = await start({ ...trial, env, ledger, seen });

  const admin = new Caller(url, env.WAKIL_ADMIN_KEY, seen);
  const insist = <T>(attempt: () => Promise<T>) => patiently(form.patienceMs, attempt);
  const source = sourceAt(origin) as Schemas['Source'];
  const agent = agentAt(origin, form.waitMs) as Schemas['Agent'];
  await insist(() => unwrap(admin.api.PUT('/v1/knowledge/{id}', { ...byId(SOURCE), body: source })));
  await insist(() => unwrap(admin.api.PUT('/v1/agents/{id}', { ...byId(AGENT), body: agent })));
  await insist(() => unwrap(admin.api.POST('/v1/agents/{id}/publish', byId(AGENT))));
  await insist(() => publishTeller(admin, origin, platforms));
  for (const platform of platforms) platform.connect(`${url}/v1/channels/${TELLER}/${platform.type}`);
  const { key } = await insist(() =>
    unwrap(admin.api.POST('/v1/keys', { body: { name: 'Operator', role: 'operator' } })),
  );
  const arrive = (user: string, seconds: number, device = user) =>
    insist(() => Visitor.arrive(admin, { user, device, seconds }, seen, ledger));
  const prober = await arrive('prober', 3600);
  const healthy = () => whenHealthy(admin, prober, form);
  await insist(async () => {
    if (!(await keepSyncing(admin, seen))) throw new Error('The first sync did not complete.');
  });
  await healthy();
  const visitors: Visitor[] = [];
  while (visitors.length < form.visitors)
    visitors.push(await arrive(`user${visitors.length}`, TOKEN_SECONDS));

  const households = Array.from(
    { length: form.households },
    (_, index) => new Household(`household${index}`, (user, device) => arrive(user, TOKEN_SECONDS, device)),
  );
  const chatters = platforms.flatMap((platform) =>
    Array.from(
      { length: form.chatters },
      (_, index) => new Chatter(`${platform.type}${index}`, platform, seen, form),
    ),
  );
  const operator = new Operator(admin.as(key), seen);
  const people = { visitor: visitors, household: households, operator: [operator], chatter: chatters };

  const stopLoad = startLoad(admin, people, seen, seed, pauseMs);
  const dice = diceFor(seed, 'faults');
  for (const fault of faults) {
    // The wait for a payout is calm enough for the short form.
    if (!form.short || !fault.cutsPayout) await sleep(form.downMs + dice(form.downMs));
    if (fault.cutsPayout) await Promise.race([ledger.books.nextPayout(), sleep(form.waitMs)]);
    const outage = await suffer(fault, form, healthy).catch((cause: unknown) => {
      throw new Error(`Wakil did not recover from "${fault.name}".`, { cause });
    });
    seen.outages.push(outage);
    trial.onOutage(outage);
  }
  while (runCount(seen) < form.runs || !seen.refreshes) await sleep(500);
  // What is still untried by then is reported by the checks.
  for (const end = performance.now() + form.patienceMs; untried(seen).length && performance.now() < end;)
    await sleep(200);
  await stopLoad();
  for (const visitor of [prober, ...visitors]) await insist(() => visitor.stayLoggedIn());
  return gather(admin, seen, form, platforms);
}
