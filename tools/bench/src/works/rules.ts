// What a policy costs a run.
import { createClient } from '@wakil/client';
import { setTimeout } from 'node:timers/promises';
import type { Bench } from '../measuring/bench';
import { type Call, orderCall } from '../measuring/load';
import { compareInRounds, CONNECTIONS } from '../measuring/rounds';
import { KEY } from '../outside/job';
import { ARGS, type POLICIES, policiesAgentFor } from '../outside/policies';
import { publish, REPLICATION_MS, type Wakil } from './wakil';

const AGENT = 'policies';

export async function rules(bench: Bench, wakil: Wakil): Promise<void> {
  await publish(
    createClient(wakil.url, () => KEY),
    AGENT,
    policiesAgentFor(bench.upstream),
  );
  await setTimeout(REPLICATION_MS);
  const run = (actionId: keyof typeof POLICIES, args = ARGS): Call =>
    orderCall(`${wakil.url}/v1/runs`, { authorization: `Bearer ${wakil.key}` }, (id) => ({
      agentId: AGENT,
      actionId,
      args: { id, ...args },
    }));

  // The ratio would mean nothing if the rules were not evaluated.
  const answer = await run('rules', { ...ARGS, deliver_on: '2001-01-01' })(0).catch(String);
  if (!String(answer).includes('"refusedBy":"rules[4]"'))
    throw new Error('The last rule did not refuse a day in the past.');

  const side = (call: Call) => ({ call, served: wakil });
  bench.ratios.set(
    'rules',
    await compareInRounds(bench, 'five rules, against none', side(run('rules')), side(run('plain'))),
  );
  const rows = {
    'no policy': run('plain'),
    'two lookups': run('lookups'),
    'a limit, one account': run('one_account'),
    'a limit, many accounts': run('many_accounts'),
  };
  for (const [name, call] of Object.entries(rows)) await bench.compare(name, call, wakil, [CONNECTIONS]);
}
