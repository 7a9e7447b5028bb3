import type { HandoffStatus } from '@wakil/contracts';

/** Whether the visitor's messages are for a person, so that the agent keeps quiet. */
export const isWithPerson = (handoff: HandoffStatus | undefined): boolean =>
  !!handoff && handoff !== 'missed';
