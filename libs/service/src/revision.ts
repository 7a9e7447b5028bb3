import { Problem } from '@wakil/contracts';
import { stringifyJson } from '@wakil/json';
import { hashToken } from '@wakil/sealing';

/** A hash and not a count, which would start again when a thing is deleted and made anew. */
export const revisionOf = (definition: object): string =>
  hashToken(stringifyJson(definition)).replace(/\W/g, '').slice(0, 20);

export function requireRevision(
  kind: 'agent' | 'source' | 'secret',
  stored?: object,
  expected?: string,
): void {
  if (expected === undefined || expected === (stored ? revisionOf(stored) : 'none')) return;
  if (expected === 'none')
    throw Problem.of('conflict', [
      { path: kind === 'secret' ? 'name' : 'id', message: `is already another ${kind}'s` },
    ]);
  throw new Problem(
    'conflict',
    `Somebody has ${stored ? 'changed' : 'deleted'} the ${kind} since you read it. Read it again.`,
  );
}
