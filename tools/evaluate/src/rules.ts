// Replays the writes that an airline's API accepted from a real model, against an agent that has its policy as rules.
import { HIGH_VISITOR_LIMITS, runCommand } from '@wakil/cluster';
import { serverPhrases } from '@wakil/phrases';
import { StartupError } from '@wakil/settings';
import { listen } from './chat/listen';
import { NO_MODEL, startServer } from './retrieval/server';
import { airlineAgent } from './rules/agent';
import { AirlineApi } from './rules/airline-api';
import { attempt } from './rules/attempt';
import { faultOf, namesItsClause, type Replayed, tableOf } from './rules/score';
import { readWrites } from './rules/writes';

const AGENT = 'airline';

const describe = ({ conversation, call }: Replayed) =>
  `${conversation}: ${call.action} ${JSON.stringify(call.args)}`;

await runCommand(async (teardown) => {
  const { writes, recordedAt } = readWrites();
  let api: AirlineApi;
  const origin = await listen((url, body) => api.answer(url, body), teardown);
  const server = await startServer(
    { ...NO_MODEL, ...HIGH_VISITOR_LIMITS, WAKIL_PRIVATE_ORIGINS: origin },
    teardown,
  );
  const agent = airlineAgent(origin);
  await server.send('PUT', `/v1/agents/${AGENT}`, agent);
  await server.send('POST', `/v1/agents/${AGENT}/publish`);

  const all: Replayed[] = [];
  for (const { facts, ...write } of writes) {
    api = new AirlineApi(facts, recordedAt);
    const { error, refusedBy } = await attempt(server, AGENT, write.call);
    all.push({ ...write, error, refusedBy, arrivals: api.arrivals });
  }

  console.table(tableOf(all));
  for (const one of all)
    if (one.breaks && one.refusedBy && !namesItsClause(one))
      console.log(`${describe(one)}\n  It is labelled "${one.breaks}", and was refused by ${one.refusedBy}.`);
  const { unchecked } = serverPhrases(agent.language).refusals;
  const faults = all.flatMap((one) => {
    const fault = faultOf(one, unchecked);
    return fault ? `${describe(one)}\n  ${fault}` : [];
  });
  console.log(`${all.length - faults.length} of ${all.length} writes ended as their labels say.`);
  if (faults.length) throw new StartupError(faults.join('\n'));
  await teardown.run();
});
