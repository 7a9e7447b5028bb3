import { Injectable } from '@nestjs/common';
import {
  actorOf,
  type Caller,
  Problem,
  type PublishRequest,
  type PublishRequestPath,
  type VersionNumber,
} from '@wakil/contracts';
import { Database } from '@wakil/database';
import { differences } from '@wakil/drafts';
import { because, type Reason } from '@wakil/phrases';
import type { EntityManager } from 'typeorm';
import { Changes } from '../changes/changes';
import { PublishRequestRow } from '../storage/agent.entity';
import { replicatedVersion } from '../storage/replicated-version';
import { findAgent } from './drafts';
import { Publisher } from './publisher';
import { release } from './release';

async function findRequest(
  manager: EntityManager,
  { id, requestId }: PublishRequestPath,
): Promise<PublishRequestRow> {
  const request = await manager.findOneBy(PublishRequestRow, { agentId: id, id: requestId });
  if (!request) throw new Problem('conflict', because('publishing.no_such_request'));
  return request;
}

/** Why the caller is no second person, if they are none. Anybody may hold a key, so no key is one. */
function objectionTo(caller: Caller, { person }: PublishRequestRow): Reason | undefined {
  if (caller.kind !== 'key' || !caller.signIn) return because('publishing.needs_person');
  return actorOf(caller) === person ? because('publishing.own_request') : undefined;
}

/** The second person's part in publishing. */
@Injectable()
export class PublishRequests {
  constructor(
    private readonly db: Database,
    private readonly changes: Changes,
    private readonly publisher: Publisher,
  ) {}

  async list(id: string, caller: Caller): Promise<PublishRequest[]> {
    const { manager } = this.db;
    const requests = await manager.findBy(PublishRequestRow, { agentId: id });
    // Read second. A version that is published in between removes the request, which can then not be approved.
    const { publishedVersion } = await findAgent(manager, id);
    const live =
      publishedVersion && requests.length ? await replicatedVersion(manager, id, publishedVersion) : {};
    return requests.map((request) => ({
      id: request.id,
      requestedBy: request.requestedBy,
      requestedAt: request.requestedAt,
      rollbackTo: request.rollbackTo ?? undefined,
      mayApprove: !objectionTo(caller, request),
      differences: differences(live, request.running),
    }));
  }

  /** Publishes exactly what the request showed, or nothing. */
  async approve(path: PublishRequestPath, caller: Caller): Promise<VersionNumber> {
    const request = await findRequest(this.db.manager, path);
    const objection = objectionTo(caller, request);
    if (objection) throw new Problem('forbidden', objection);
    return this.publisher.changeWithSources(request.agent, async (change, sources) => {
      await findRequest(change.tx, path);
      const candidate = await this.publisher.candidateOf(change.tx, request.agent, sources);
      if (differences(request.running, candidate.running).length)
        throw new Problem('conflict', because('publishing.source_changed'));
      const [{ id, requestId }, approvedBy] = [path, actorOf(caller)];
      change.record('publish_approved', { kind: 'agent', id, requestId, actor: approvedBy });
      const row = await findAgent(change.tx, id);
      return release(change, row, candidate, { actor: request.requestedBy, approvedBy, requestId });
    });
  }

  /** Whoever asked may do so too, to withdraw it. */
  reject(path: PublishRequestPath, actor: string): Promise<void> {
    return this.changes.make(async ({ tx, record }) => {
      await tx.remove(await findRequest(tx, path));
      record('publish_rejected', { kind: 'agent', id: path.id, requestId: path.requestId, actor });
    });
  }
}
