import type { Action, Agent, Caller } from '@wakil/contracts';

/** A flow decides when its visitor's actions run and with what, so a session token cannot go round it. */
export const mayStartDirectly = (caller: Caller, { flow }: Agent, { direct = false }: Action): boolean =>
  caller.kind !== 'visitor' || !flow || direct;
