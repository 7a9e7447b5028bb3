import { type Schemas, unwrap } from '@wakil/client';
import { isJsonObject, type JsonObject, stringifyJson } from '@wakil/json';
import { createInterface } from 'node:readline/promises';
import { connect } from '../cli/api';
import { CommandError, EXIT } from '../cli/exit';
import { type Options, print, remark } from '../cli/output';
import { readText } from '../files/text';
import { describeFault, YamlFile } from '../files/yaml-file';

interface RunOptions extends Options {
  args?: string;
  session?: string;
  yes?: boolean;
}

type Run = Schemas['Run'];

async function argsOf(pairs: string[], file?: string): Promise<JsonObject> {
  const { value, faults } = file ? new YamlFile(file, await readText(file)) : { value: {}, faults: [] };
  if (faults[0]) throw new CommandError(describeFault(faults[0]), 'usage');
  if (!isJsonObject(value)) throw new CommandError('--args must name a file that holds an object.', 'usage');
  const given = pairs.map((pair) => {
    const equals = pair.indexOf('=');
    if (equals < 1) throw new CommandError(`An argument is written name=value, not "${pair}".`, 'usage');
    return [pair.slice(0, equals), pair.slice(equals + 1)] as const;
  });
  return { ...value, ...Object.fromEntries(given) };
}

async function asksPerson({ title, rows, note, warning, args }: Schemas['Confirmation']): Promise<boolean> {
  const values = rows?.map(({ label, value }) => `${label}: ${value}`) ?? [stringifyJson(args, 2)];
  remark([title, note, warning, ...values].filter(Boolean).join('\n'));
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  // Ctrl-C and Ctrl-D say no.
  const closed = new Promise<string>((resolve) => terminal.once('close', () => resolve('')));
  const answer = await Promise.race([closed, terminal.question('Go ahead? [y/N] ').catch(() => '')]);
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}

function report({
  id,
  status,
  waitingFor,
  error,
  outcomeUnknown,
  accepted,
  refusedBy,
  confirmation,
}: Run): void {
  if (accepted) remark(`The API has accepted the run ${id}, and has not said that it is done.`);
  if (status === 'completed') return;
  process.exitCode = EXIT[outcomeUnknown ? 'outcomeUnknown' : waitingFor ? 'waiting' : 'failed'];
  if (confirmation?.note) remark(confirmation.note);
  if (refusedBy)
    remark(`The run ${id} was refused by ${refusedBy}: ${error?.code ?? ''}: ${error?.message ?? ''}`);
  else if (waitingFor)
    remark(
      `The run ${id} waits for ${waitingFor}.${waitingFor === 'confirmation' ? ' --yes gives it.' : ''}`,
    );
  else remark(`The run ${id} ended as ${status}${error ? `: ${error.code}: ${error.message}` : '.'}`);
  if (outcomeUnknown) remark('It may have taken effect. Check before you run it again.');
}

export async function run(
  agentId: string,
  actionId: string,
  pairs: string[],
  options: RunOptions,
): Promise<void> {
  const api = connect(options);
  const body = { agentId, actionId, args: await argsOf(pairs, options.args), sessionId: options.session };
  let run = await unwrap(api.POST('/v1/runs', { body }));
  if (run.confirmation && (options.yes ?? process.stdin.isTTY)) {
    const path = { id: run.id };
    run = await unwrap(
      (options.yes ?? (await asksPerson(run.confirmation)))
        ? api
            .POST('/v1/runs/{id}/confirm', { params: { path, query: { revision: run.revision } } })
            .catch(() => {
              throw new CommandError(
                `Wakil did not answer the yes, so the run ${path.id} may have taken effect.`,
                'outcomeUnknown',
              );
            })
        : api.POST('/v1/runs/{id}/cancel', { params: { path } }),
    );
  }
  print(options, run, run.result === undefined ? [] : stringifyJson(run.result, 2));
  report(run);
}
