import { type Agent, Problem } from '@wakil/contracts';
import { stringifyJson } from '@wakil/json';
import { hashToken } from '@wakil/sealing';

/** A hash and not a count, which would start again when an agent is deleted and made anew. */
export const revisionOf = (draft: Agent): string =>
  hashToken(stringifyJson(draft)).replace(/\W/g, '').slice(0, 20);

export function requireRevision(draft: Agent | undefined, expected?: string): void {
  if (expected === undefined || expected === (draft ? revisionOf(draft) : 'none')) return;
  if (expected === 'none')
    throw Problem.of('conflict', [{ path: 'id', message: "is already another agent's" }]);
  throw new Problem(
    'conflict',
    `Somebody has ${draft ? 'changed' : 'deleted'} the draft since you read it. Read it again.`,
  );
}
