// Measures search at size through the HTTP API, beside MiniSearch in process.
import { runCommand } from '@wakil/cluster';
import { StartupError } from '@wakil/settings';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { cpus, loadavg } from 'node:os';
import { startApi } from './retrieval/api';
import { percentile } from './percentile';
import { readSets } from './retrieval/sets';
import { mixCorpus } from './scale/corpus';
import { measureHybrid } from './scale/measure-hybrid';
import { type Figures, measureWakil } from './scale/measure-wakil';
import { DIMENSIONS } from './scale/stand-in-model';

const round = (value: number) => Number(value.toPrecision(3));

const summary = ({ buildMs, searchMs, before, after }: Figures) => ({
  'searchable in, s': round(buildMs / 1000),
  'p50, ms': round(percentile(searchMs, 50)),
  'p95, ms': round(percentile(searchMs, 95)),
  'index, MB': round(after.live - before.live),
  'process, MB': round(after.resident),
});

await runCommand(async (teardown) => {
  const count = Number(process.argv[3] ?? 100_000);
  if (!Number.isInteger(count) || count < 100)
    throw new StartupError('After the folder comes a number of passages, at least 100.');
  const corpus = mixCorpus(readSets('evaluate:scale'), count);
  const megabytes = corpus.documents.reduce((sum, { text }) => sum + Buffer.byteLength(text), 0) / 1e6;
  console.log(`${count} passages (${round(megabytes)} MB) mixed from ${corpus.name}`);
  console.log(`${cpus().length} cores of ${cpus()[0]?.model ?? 'unknown'}, Node ${process.version}`);

  const child = fork(new URL('scale/minisearch.js', import.meta.url), {
    execArgv: ['--expose-gc'],
    serialization: 'advanced',
  });
  teardown.add(() => child.kill());
  const ended = once(child, 'exit');
  child.send(corpus);
  const [peer] = (await Promise.race([once(child, 'message'), ended.then(() => [])])) as [Figures?];
  if (!peer) throw new StartupError('MiniSearch ended without figures.');
  await ended;
  const api = await startApi(teardown);
  const wakil = await measureWakil(api, corpus, teardown);
  const hybrid = await measureHybrid(api, corpus, teardown);

  console.table({ MiniSearch: summary(peer), Wakil: summary(wakil) });
  const p95 = (times: number[]) => percentile(times, 95);
  const waits = (times: number[], firstMs?: number) => ({
    'p50, ms': round(percentile(times, 50)),
    'p95, ms': round(p95(times)),
    "MiniSearch's p95 over it": round(p95(peer.searchMs) / p95(times)),
    ...(firstMs && { 'first after a restart, ms': round(firstMs) }),
  });
  console.table({
    keywords: waits(wakil.searchMs, wakil.firstSearchMs),
    'keywords, with slips': waits(wakil.slipsMs),
    hybrid: waits(hybrid.searchMs, hybrid.firstSearchMs),
  });
  console.log(`Hybrid p95: ${round(p95(hybrid.searchMs) / p95(wakil.searchMs))} times that of keywords`);
  console.log(
    `Vectors of ${DIMENSIONS} dimensions: ${round(hybrid.tenthMs / 1000)} s for a tenth of the records, ` +
      `${round(hybrid.allMs / 1000)} s for all, ${round(hybrid.allMs / hybrid.tenthMs)} times as long`,
  );
  console.log(`From API to searchable: ${round(wakil.buildMs / peer.buildMs)} times MiniSearch's build`);
  console.log(`Ten times the records: ${round(wakil.buildMs / wakil.tenthMs)} times as long`);
  for (const { pageSize, waitMs } of wakil.during) {
    const figures = [50, 95, 100].map((percent) => round(percentile(waitMs, percent))).join(', ');
    console.log(
      `Actions and searches during a sync in pages of ${pageSize}: ${figures} ms (p50, p95, longest)`,
    );
  }
  console.log(`Load average: ${round(loadavg()[0] ?? 0)}`);
  await teardown.run();
});
