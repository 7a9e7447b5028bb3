import { Injectable } from '@nestjs/common';
import type { AgentCall } from '@wakil/agent-calls';
import { stayOf } from '@wakil/contracts';
import { inOrder, stringifyJson } from '@wakil/json';
import { hashToken } from '@wakil/sealing';
import { Replica } from '@wakil/service';
import type { Repeat } from '../steps/confirmation';
import type { RunRecord, Visitor } from '../steps/run-record';
import { RunStore } from '../storage/run-store';
import { Visitors } from './visitors';

/** It is stored unsealed, so it is too short to prove a guess at the account and the arguments. */
const FINGERPRINT_LENGTH = 7;

/** Finds the earlier write with an open outcome that a run would repeat. */
@Injectable()
export class Repeats {
  constructor(
    private readonly store: RunStore,
    private readonly visitors: Visitors,
    private readonly replica: Replica,
  ) {}

  /** For a write. Undefined where a program started it with no session, since a program keeps track by itself. */
  async of(
    { data, personal, internal }: RunRecord,
    target: AgentCall,
    visitor: Visitor,
  ): Promise<Repeat | undefined> {
    if (internal.preview) return undefined;
    const account = target.action.private ? visitor?.login?.account : undefined;
    const who = account || data.sessionId || (internal.isOverMcp && data.startedBy);
    if (!who) return undefined;
    const write = [
      data.agentId,
      this.replica.find(data.agentId)?.since,
      data.actionId,
      inOrder(personal.args),
    ];
    const fingerprint = hashToken(stringifyJson([who, write])).slice(0, FINGERPRINT_LENGTH);
    const earlier = await this.store.lastUnknown(fingerprint);
    if (!earlier) return { fingerprint };
    // A session may have had another visitor then.
    const stay = who === data.sessionId ? (data.stay ?? (await this.visitors.in(who))?.stay) : undefined;
    const isTheirs = stayOf(earlier.data) >= (stay ?? '');
    if (!isTheirs) return { fingerprint };
    return {
      fingerprint,
      unknownAt: Date.parse(earlier.data.startedAt),
      isUnderWay: !earlier.data.outcomeUnknown,
    };
  }
}
