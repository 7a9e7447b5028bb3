import { faultAt, type HttpAction, type Method, METHODS, Problem } from '@wakil/contracts';
import { because, type Reason } from '@wakil/phrases';

export interface Draft extends Omit<HttpAction, 'id' | 'type'> {
  /** Optional parts that were left out. */
  notes?: Reason[];
}

/** One operation of a description, or one command. */
export interface Candidate {
  operation: string;
  /** What its id is made from. */
  title: string;
  /** Throws `Unimportable`. */
  draft(): Draft;
}

/** Why one operation is skipped. It never quotes a value, which may be a credential. */
export class Unimportable extends Error {
  constructor(readonly reason: Reason) {
    super(reason.code);
  }
}

/** Refuses the whole import. */
export const refusal = (path: 'text' | 'baseUrl', reason: Reason) =>
  Problem.of('invalid_request', [faultAt(path, reason)]);

export function readMethod(written: string): Method {
  const method = METHODS.find((known) => known === written.toUpperCase());
  if (!method) throw new Unimportable(because('unimportable.method', { methods: METHODS.join(', ') }));
  return method;
}
