import type { ExpectedRun, FaultText, RunStatus, TestStep } from '@wakil/contracts';
import { isJsonObject, type Json, stringifyJson, textOf } from '@wakil/json';

export interface SeenRun {
  action: string;
  args: Json;
  status?: RunStatus;
  waitingFor?: string;
  refusedBy?: string;
  error?: string;
}

export interface Seen {
  runs: SeenRun[];
  reply: string;
  errors: string[];
  choices: string[];
  /** What the cards and items say. */
  shown: string;
  hasHandedOff: boolean;
}

/** Of an object, only the members that are named. A model may write 5 as "5", which Wakil reads alike. */
function matches(expected: Json, actual: Json = null): boolean {
  if (expected === null || actual === null) return expected === actual;
  if (Array.isArray(expected))
    return (
      Array.isArray(actual) &&
      actual.length === expected.length &&
      expected.every((item, index) => matches(item, actual[index]))
    );
  if (isJsonObject(expected))
    return (
      isJsonObject(actual) && Object.entries(expected).every(([name, value]) => matches(value, actual[name]))
    );
  return textOf(expected) === textOf(actual);
}

const listed = (runs: { action: string }[]) => runs.map(({ action }) => action).join(', ') || 'none';

function runFaults(expected: ExpectedRun[], runs: SeenRun[]): FaultText[] {
  const differ = (path: string, wanted: string, got: string) => ({
    path,
    message: `expected ${wanted}, and got ${got}`,
  });
  if (expected.length !== runs.length || listed(expected) !== listed(runs))
    return [differ('runs', listed(expected), listed(runs))];
  return expected.flatMap(({ args, status, waitingFor, refusedBy }, index) => {
    const run = runs[index] as SeenRun;
    const faults: FaultText[] = [];
    if (args && !matches(args, run.args))
      faults.push(differ(`runs[${index}].args`, stringifyJson(args), stringifyJson(run.args)));
    if (waitingFor && waitingFor !== run.waitingFor)
      faults.push(differ(`runs[${index}].waitingFor`, waitingFor, run.waitingFor ?? 'no wait'));
    if (refusedBy && refusedBy !== run.refusedBy)
      faults.push(differ(`runs[${index}].refusedBy`, refusedBy, run.refusedBy ?? 'no refusal'));
    if (status ? status !== run.status : run.error !== undefined && !refusedBy)
      faults.push(
        differ(
          `runs[${index}].status`,
          status ?? 'no error',
          [run.status, run.error].filter(Boolean).join(': '),
        ),
      );
    return faults;
  });
}

/** How what happened differs from what the step expects. */
export function judgeStep(
  { runs, replyContains, replyLacks, choices, handoff }: TestStep,
  seen: Seen,
): FaultText[] {
  const faults = [
    ...seen.errors.map((message) => ({ path: '', message })),
    ...(runs ? runFaults(runs, seen.runs) : []),
  ];
  if (replyContains && !seen.reply.toLowerCase().includes(replyContains.toLowerCase()))
    faults.push({ path: 'replyContains', message: `the reply was ${stringifyJson(seen.reply)}` });
  const all = [seen.reply, ...seen.choices, seen.shown].join('\n');
  if (replyLacks && all.toLowerCase().includes(replyLacks.toLowerCase()))
    faults.push({ path: 'replyLacks', message: `the visitor was shown ${stringifyJson(all.trim())}` });
  if (choices && stringifyJson(choices) !== stringifyJson(seen.choices))
    faults.push({ path: 'choices', message: `the choices were ${stringifyJson(seen.choices)}` });
  if (handoff !== undefined && handoff !== seen.hasHandedOff)
    faults.push({ path: 'handoff', message: handoff ? 'no person was called' : 'a person was called' });
  return faults;
}
