import { faultAt, Problem } from '@wakil/contracts';
import { stringifyJson } from '@wakil/json';
import { because } from '@wakil/phrases';
import { hashToken } from '@wakil/sealing';

/** A hash and not a count, which would start again when a thing is deleted and made anew. */
export const revisionOf = (definition: object): string =>
  hashToken(stringifyJson(definition)).replace(/\W/g, '').slice(0, 20);

export function requireRevision(
  kind: 'agent' | 'source' | 'secret' | 'webhook',
  stored?: object,
  expected?: string,
): void {
  if (expected === undefined || expected === (stored ? revisionOf(stored) : 'none')) return;
  if (expected === 'none')
    throw Problem.of('conflict', [
      faultAt(kind === 'secret' ? 'name' : 'id', because('revision.exists', { kind })),
    ]);
  throw new Problem(
    'conflict',
    stored ? because('revision.changed', { kind }) : because('revision.deleted', { kind }),
  );
}
