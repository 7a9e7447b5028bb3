export const REVISION_FAULTS = {
  'revision.exists': ({ kind }: { kind: string }) => `is already another ${kind}'s`,
  'revision.changed': ({ kind }: { kind: string }) =>
    `Somebody has changed the ${kind} since you read it. Read it again.`,
  'revision.deleted': ({ kind }: { kind: string }) =>
    `Somebody has deleted the ${kind} since you read it. Read it again.`,
};
