import { Injectable } from '@nestjs/common';
import type { Agent } from '@wakil/contracts';
import { Replica } from '@wakil/service';
import type { Turn } from '../current-turn/turn';
import { takeNewVersion } from './take-new-version';

/** Compares a turn's version of its agent with the one that is published. */
@Injectable()
export class Versions {
  constructor(private readonly replica: Replica) {}

  /** Whether a newer version of the same agent is published. */
  isOutdated({ conversation: { agentId, agentVersion }, participant }: Turn): boolean {
    const { version = 0, since = 0 } = this.replica.find(agentId) ?? {};
    return !participant.preview && version > agentVersion && since <= agentVersion;
  }

  /** Whether the turn's version has the action, and the published one has not. */
  isRemoved(turn: Turn, actionId: string): boolean {
    const has = ({ actions }: Agent) => !!actions?.some(({ id }) => id === actionId);
    return (
      this.isOutdated(turn) &&
      has(turn.agent) &&
      !has(this.replica.published(turn.conversation.agentId).agent)
    );
  }

  /** Says whether the conversation has kept its place. */
  moveToPublished(turn: Turn): boolean {
    return takeNewVersion(turn, this.replica.published(turn.conversation.agentId));
  }
}
