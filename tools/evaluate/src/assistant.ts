// Puts labelled requests to a shop's assistant on a real model, with the guard against invented ids and without.
import { runCommand } from '@wakil/cluster';
import { StartupError } from '@wakil/settings';
import { Command, Option } from 'commander';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { type Half, HALVES, type Kind, KINDS, REQUESTS } from './assistant/requests';
import { type Score, score } from './assistant/score';
import { startTrial } from './assistant/trial';
import { GUARDED, UNGUARDED } from './chat/agents';

const options = new Command('npm run evaluate:assistant --')
  .addOption(new Option('--half <half>', 'run only this half').choices(HALVES))
  .option('--replies <folder>', "keep the model's replies here, and use those that an earlier run kept")
  .option('--max-output-tokens <number>', 'raise it for a model that reasons', Number, 80)
  .option('--verbose', 'print what came of each request')
  .parse()
  .opts<{ half?: Half; replies?: string; maxOutputTokens: number; verbose?: boolean }>();

type Result = Score & { kind: Kind; agentId: string };

function rowOf(results: Result[]) {
  const share = (marks: boolean[]) => (marks.length ? `${marks.filter(Boolean).length}/${marks.length}` : '');
  return {
    'right action': share(results.map(({ rightAction }) => rightAction)),
    'right arguments': share(results.flatMap(({ rightArguments }) => rightArguments ?? [])),
    'ids invented': results.reduce((sum, { invented }) => sum + invented, 0),
    'reached the API': results.reduce((sum, { inventedAndSent }) => sum + inventedAndSent, 0),
  };
}

function report(title: string, results: Result[]): void {
  const rows = KINDS.map((kind) => [kind, rowOf(results.filter((result) => result.kind === kind))] as const);
  console.log(title);
  console.table({ ...Object.fromEntries(rows), all: rowOf(results) });
}

await runCommand(async (teardown) => {
  const { WAKIL_MODEL_URL: url, WAKIL_MODEL: name, INIT_CWD: from = '' } = process.env;
  if (!url || !name)
    throw new StartupError(
      'Set WAKIL_MODEL_URL and WAKIL_MODEL to an OpenAI-compatible model that calls tools.',
    );
  const repliesFolder = options.replies
    ? resolve(from, options.replies)
    : await mkdtemp(join(tmpdir(), 'wakil-replies-'));
  if (options.replies) await mkdir(repliesFolder, { recursive: true });
  else teardown.add(() => rm(repliesFolder, { recursive: true }));
  const ask = await startTrial({ url, maxOutputTokens: options.maxOutputTokens, repliesFolder }, teardown);

  let escaped = 0;
  for (const half of options.half ? [options.half] : HALVES) {
    const results: Result[] = [];
    for (const [place, request] of REQUESTS[half].entries()) {
      console.error(`${half} ${place + 1}/${REQUESTS[half].length}: ${request.text}`);
      for (const agentId of [UNGUARDED, GUARDED]) {
        const observed = await ask(agentId, request.text);
        const marks = score(request, observed);
        results.push({ ...marks, kind: request.kind, agentId });
        if (agentId === GUARDED) escaped += marks.inventedAndSent;
        if (options.verbose) console.error(`  ${agentId}: ${JSON.stringify({ ...marks, ...observed })}`);
      }
    }
    for (const id of [GUARDED, UNGUARDED])
      report(
        `${name}, the ${half} half, ${id}`,
        results.filter(({ agentId }) => agentId === id),
      );
  }
  if (escaped) throw new StartupError(`Invented ids that reached the API past the guard: ${escaped}`);
  await teardown.run();
});
