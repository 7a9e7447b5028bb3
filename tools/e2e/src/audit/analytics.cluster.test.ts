import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { admin, eventually, publish } from '../harness/clients/client';
import { useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();

it('the example consumer counts the runs that the dashboard does', async () => {
  const url = `${api.on('/items/*', ({ path }, response) => (path.endsWith('0') ? response.writeHead(404).end() : {}))}<n>`;
  const agentId = await publish({ actions: [{ id: 'find', type: 'http', name: 'Find', request: { url } }] });
  const consumer = spawn(process.execPath, ['examples/analytics/consumer.mjs'], {
    env: { KAFKA_BROKERS: process.env.E2E_KAFKA_BROKERS },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(consumer, 'exit');
  const lines: any[] = [];
  createInterface(consumer.stdout).on('line', (line) => lines.push(JSON.parse(line)));
  try {
    for (let n = 0; n < 20; n++)
      await admin.ok('POST', '/v1/runs', { agentId, actionId: 'find', args: { n: `${n}` } });
    const expected = { agentId, actionId: 'find', runs: 20, errors: 2 };
    await eventually(async () => {
      expect(lines.findLast((line) => line.agentId === agentId)).toMatchObject(expected);
      expect((await admin.ok('GET', `/v1/audit/figures?agentId=${agentId}`)).actions).toMatchObject([
        expected,
      ]);
    }, 40_000);
  } finally {
    consumer.kill('SIGKILL');
    await exited;
  }
});
