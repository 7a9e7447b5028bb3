import { randomUUID } from 'node:crypto';
import {
  actorOf,
  type Agent,
  type Caller,
  type Publication,
  versionKey,
  type VersionNumber,
} from '@wakil/contracts';
import { isSameAgent } from '@wakil/drafts';
import type { Change } from '../changes/changes';
import { personBehind } from '../keys/person-behind';
import { AgentIdRow, AgentRow, PublishRequestRow, VersionRow } from '../storage/agent.entity';
import { replicatedVersion } from '../storage/replicated-version';

/** What is to be published. It has no faults. */
export interface Candidate {
  agent: Agent;
  /** The same, with its live sources' requests. */
  running: Agent;
  rollbackTo?: number;
}

/** Makes it the next version, and the one that runs. */
export async function release(
  { tx, record, replicate }: Change,
  { id, firstVersion, stoppedActions }: AgentRow,
  { agent, running }: Candidate,
  { actor, approvedBy, requestId }: { actor: string; approvedBy?: string; requestId?: string },
): Promise<VersionNumber> {
  const version = ((await tx.maximum(VersionRow, 'version', { agentId: id })) ?? 0) + 1;
  await tx.insert<object>(VersionRow, {
    agentId: id,
    version,
    agent,
    publishedAt: new Date(),
    publishedBy: actor,
    approvedBy,
    credentialsChecked: true,
  });
  const since = firstVersion ?? version;
  await tx.update<object>(AgentRow, { id }, { publishedVersion: version, firstVersion: since });
  await tx.update(AgentIdRow, { id }, { needsApproval: agent.publishing?.needsApproval ?? false });
  // Its difference was from the version before.
  await tx.delete(PublishRequestRow, { agentId: id });
  replicate({ kind: 'version', key: versionKey(id, version), value: running });
  replicate({ kind: 'agent', key: id, value: { version, since, stopped: stoppedActions } });
  record('published', { kind: 'agent', id, version, actor, approvedBy, requestId });
  return { version };
}

/** What already runs makes no new version. Anything else waits for a second person if the last version asked for one, or this one does. */
export async function releaseOrRequest(
  change: Change,
  row: AgentRow,
  candidate: Candidate,
  caller: Caller,
): Promise<Publication> {
  const [{ tx, record }, { id }, actor] = [change, row, actorOf(caller)];
  const { agent, running, rollbackTo } = candidate;
  const { publishedVersion: version } = row;
  if (version && isSameAgent(await replicatedVersion(tx, id, version), running)) return { version };
  if (!agent.publishing?.needsApproval && !(await tx.existsBy(AgentIdRow, { id, needsApproval: true })))
    return release(change, row, candidate, { actor });
  // Asking again for the same, as each `wakil apply` does, must not spoil a review that is under way.
  const waiting = await tx.findOneBy(PublishRequestRow, { agentId: id });
  if (waiting?.requestedBy === actor && isSameAgent(waiting.running, running))
    return { requestId: waiting.id };
  const requestId = randomUUID();
  const request: PublishRequestRow = {
    agentId: id,
    id: requestId,
    agent,
    running,
    rollbackTo: rollbackTo ?? null,
    requestedBy: actor,
    person: await personBehind(tx, caller),
    requestedAt: new Date(),
  };
  await tx.upsert<object>(PublishRequestRow, request, ['agentId']);
  record('publish_requested', { kind: 'agent', id, actor, requestId, version: rollbackTo });
  return { requestId };
}
