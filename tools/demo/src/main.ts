import { resolve } from 'node:path';
import { createClient, unwrap } from '@wakil/client';
import { launchStandalone, runCommand } from '@wakil/cluster/standalone';
import { OLLAMA_URL } from '@wakil/contracts/providers';
import { readSettings, Variables } from '@wakil/settings';
import { DemoState } from './loading/demo-state';
import { loadExamples } from './loading/load';
import { runnerKey } from './loading/runner-key';
import { startSampleApi } from './sample-api/sample-api';
import { welcome } from './welcome';

await runCommand(async (teardown, stopping) => {
  const settings = readSettings(process.env);
  const dataDir = resolve(
    new Variables(process.env).text('WAKIL_DATA_DIR') ?? `.wakil/demo-${settings.port}`,
  );
  const state = new DemoState(dataDir);
  // The tutorial names the sample API's address, so it is 3100 beside a Wakil at 3000.
  const { shopKey: apiKey, samplePort: port = settings.port && settings.port + 100 } = state.saved;
  const adminKey = settings.adminKey ?? state.saved.adminKey;
  console.log(`Starting the demo, with its data in ${dataDir}...`);
  if (settings.databaseUrl ?? settings.kafkaBrokers) {
    console.log("DATABASE_URL and KAFKA_BROKERS are ignored: the demo stays out of an installation's data.");
  }

  // Each must know the other's address, and the sample API starts first.
  let announce!: (url: string) => void;
  const options = { apiKey, wakilUrl: new Promise<string>((resolve) => (announce = resolve)) };
  const sample = await startSampleApi({ ...options, port }).catch(() => startSampleApi(options));
  teardown.add(sample.stop);
  const env = {
    WAKIL_DATA_DIR: dataDir,
    WAKIL_ADMIN_KEY: adminKey,
    // Whoever runs the demo is its operator, and may well choose the Ollama on this machine in the studio.
    WAKIL_PRIVATE_ORIGINS: [...settings.privateOrigins, sample.url, new URL(OLLAMA_URL).origin].join(),
    DATABASE_URL: '',
    KAFKA_BROKERS: '',
  };
  // Until the examples are in, the server's own "ready" line would be premature.
  let loaded = false;
  const onOutput = (text: string, stream: 'stdout' | 'stderr') => loaded && process[stream].write(text);
  const { url, exited } = await launchStandalone({ env, onOutput }, teardown);
  state.saved.samplePort = Number(new URL(sample.url).port);
  state.save();

  const client = createClient(url, () => adminKey);
  await loadExamples(client, state, sample);
  announce(url);
  const admin = settings.adminKey ? 'the one in WAKIL_ADMIN_KEY' : `adminKey in ${state.file}`;
  console.log(
    welcome({
      studioPath: (await unwrap(client.GET('/v1/staff/first-run'))).path,
      url,
      sampleUrl: sample.url,
      shopKey: apiKey,
      runnerKey: await runnerKey(client, state),
      admin,
      model: settings.model?.model,
    }),
  );
  loaded = true;

  void exited.then((how) => {
    if (stopping.aborted || how === 0) return teardown.run();
    console.error(`Wakil has stopped (${how}).`);
    process.exitCode = 1;
    return teardown.run();
  });
});
