import { freePort } from '@wakil/cluster';
import type { Bench } from './measuring/bench';
import { orderCall, orderToolCall } from './measuring/load';
import { KEY } from './outside/job';
import { bareKafka } from './references/bare-kafka';
import { mastraCommand } from './references/mastra';
import { toolboxCommand } from './references/toolbox';
import { wide } from './wide/wide';
import { against } from './works/against';
import { firstText, besideChats, besideWidgets } from './works/chats';
import { expressions } from './works/expressions';
import { replicas } from './works/replicas';
import { rules } from './works/rules';
import { soak } from './works/soak';
import { storage } from './works/storage';
import { scratchFolder, STANDALONE, startWakil, type Wakil } from './works/wakil';

type Work = (bench: Bench, databaseUrl: string) => Promise<void>;

const onPostgres =
  (work: (bench: Bench, wakil: Wakil, databaseUrl: string) => Promise<void>): Work =>
  async (bench, databaseUrl) => {
    const wakil = await startWakil(bench, STANDALONE, { DATABASE_URL: databaseUrl });
    await work(bench, wakil, databaseUrl);
    await wakil.stop();
  };

export const WORKS: Record<string, Work> = {
  async floor(bench, databaseUrl) {
    const floor = await bench.serve({
      args: ['dist/tools/bench/src/references/floor.js'],
      env: { DATABASE_URL: databaseUrl },
    });
    await bench.compare(
      'floor',
      orderCall(`${floor.url}/runs`, {}, (id) => ({ id })),
      floor,
    );
    await floor.stop();
  },

  async mastra(bench, databaseUrl) {
    const { env, ...command } = await mastraCommand();
    const mastra = await bench.serve({ ...command, env: { ...env, DATABASE_URL: databaseUrl } });
    const url = `${mastra.url}/api/workflows/order/start-async`;
    await bench.compare(
      'Mastra workflow',
      orderCall(url, { authorization: `Bearer ${KEY}` }, (id) => ({ inputData: { id } })),
      mastra,
    );
    await mastra.stop();
  },

  public: onPostgres((bench, wakil) => bench.compare('public, PostgreSQL', wakil.publicRun, wakil)),
  private: onPostgres(async (bench, wakil) =>
    bench.compare('private, PostgreSQL', await wakil.privateRun(), wakil, [32]),
  ),
  mcp: onPostgres(async (bench, wakil) => {
    await bench.compare('MCP, PostgreSQL', wakil.mcpCall, wakil, [32]);
    await bench.compare('MCP of 2026, PostgreSQL', wakil.currentMcpCall, wakil, [32]);
  }),

  async toolbox(bench) {
    const toolbox = await bench.serve(await toolboxCommand(bench.upstream, scratchFolder(bench)));
    await bench.compare('MCP Toolbox', orderToolCall(`${toolbox.url}/mcp`, {}), toolbox, [32]);
    await toolbox.stop();
  },

  async pglite(bench) {
    const wakil = await startWakil(bench, STANDALONE);
    await bench.compare('public, PGlite', wakil.publicRun, wakil, [32]);
    await wakil.stop();
  },

  async kafka(bench) {
    const port = await freePort();
    const cluster = await startWakil(bench, ['dist/tools/cluster/src/main.js'], {
      WAKIL_KAFKA_PORT: String(port),
    });
    const privateRun = await cluster.privateRun();
    // The broker's JVM is slow until it has had about a minute of load.
    await bench.measure('', privateRun, 32, cluster, bench.seconds * 4);
    await bench.compare('public, Kafka', cluster.publicRun, cluster);
    await bench.compare('private, Kafka', privateRun, cluster);
    const bare = await bareKafka(`127.0.0.1:${port}`);
    await bench.compare('bare kafkajs request and reply', bare.call, undefined, [1]);
    await bare.stop();
    await cluster.stop();
  },

  replicas,
  storage,
  rules: onPostgres(rules),
  expressions,
  turn: onPostgres(firstText),
  waiting: onPostgres(besideChats),
  widgets: onPostgres(besideWidgets),
  soak: onPostgres(soak),
  wide,
  against,
};
