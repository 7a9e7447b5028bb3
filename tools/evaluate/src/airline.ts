// Replays recorded conversations of a real model through the assistant, with the guard against invented ids and without.
import { HIGH_VISITOR_LIMITS, runCommand } from '@wakil/cluster';
import { StartupError } from '@wakil/settings';
import { ACTIONS, ID_NAMES } from './airline/actions';
import { inventedIds } from './airline/invented-ids';
import { readRecordings } from './airline/recording';
import { type ModelRequest, Replay } from './airline/replay';
import { type JudgedCall, tally } from './airline/tally';
import { GUARDED, loggedRefusals, publishBoth, UNGUARDED } from './chat/agents';
import { listen } from './chat/listen';
import { startMockApi } from './chat/mock-api';
import { newVisitor } from './chat/visitor';
import { NO_MODEL, startServer } from './retrieval/server';

const describe = ({ conversation, recorded, told }: JudgedCall) =>
  `${conversation}: ${recorded.action} ${JSON.stringify(recorded.args)}\n  The model was told: ${told?.slice(0, 300) ?? 'nothing'}`;

await runCommand(async (teardown) => {
  const { policy, recordings } = readRecordings();
  let replay: Replay;
  const model = await listen((_url, body) => replay.playModel(JSON.parse(body) as ModelRequest), teardown);
  const api = await startMockApi(ACTIONS, (call) => replay.playApi(call), teardown);
  const env = {
    WAKIL_MODEL_URL: model,
    WAKIL_MODEL: 'recorded',
    WAKIL_MODEL_KEY: '',
    WAKIL_PRIVATE_ORIGINS: api.origin,
  };
  const server = await startServer({ ...NO_MODEL, ...HIGH_VISITOR_LIMITS, ...env }, teardown);
  await publishBoth(server, { name: 'Airline agent', instructions: policy, actions: api.actions }, ID_NAMES);

  const faults: string[] = [];
  const table: Record<string, Record<string, number>> = {};
  for (const agentId of [GUARDED, UNGUARDED]) {
    const note = (row: string, count: number) => {
      const cells = (table[row] ??= {});
      cells[agentId] = (cells[agentId] ?? 0) + count;
    };
    const calls: JudgedCall[] = [];
    for (const { name, steps } of recordings) {
      replay = new Replay(steps);
      await replay.playVisitor(await newVisitor(server, agentId));
      for (const [recorded, invented] of inventedIds(policy, steps)) {
        const played = replay.calls.find((call) => call.recorded === recorded);
        calls.push({ recorded, isSent: false, ...played, conversation: name, invented });
      }
      faults.push(...replay.faults.map((fault) => `${agentId}, ${name}: ${fault}`));
      for (const change of replay.changes) console.log(`${agentId}, ${name}: Wakil changed a text`, change);
      note('conversations', 1);
      note('messages added to carry on', replay.addedMessages);
      note('texts that Wakil changed', replay.changes.length);
    }

    const figures = tally(calls);
    for (const [row, own] of Object.entries(figures)) note(row, own.length);
    const logged = await loggedRefusals(server, agentId, figures.refused.length);
    note('refusals in the log', logged);
    if (logged !== figures.refused.length)
      faults.push(
        `${agentId}: ${figures.refused.length} calls were not run, but the log has ${logged} refusals.`,
      );
    const forbid = (row: keyof typeof figures) =>
      faults.push(...figures[row].map((call) => `${agentId}, ${row}. ${describe(call)}`));
    forbid('not replayed');
    forbid('refused, though the API had accepted it');
    if (agentId === GUARDED) forbid('invented, and reached the API');
    for (const call of figures.refused) console.log(`${agentId}, refused. ${describe(call)}`);
  }
  console.table(table);
  if (faults.length) throw new StartupError(faults.join('\n'));
  await teardown.run();
});
