// A write that repeats one whose outcome is unknown could take effect twice.
import { Injectable } from '@nestjs/common';
import type { AgentCall } from '@wakil/agent-calls';
import { stayOf } from '@wakil/contracts';
import { stringifyJson } from '@wakil/json';
import { hashToken } from '@wakil/sealing';
import { Replica } from '@wakil/service';
import { inOrder } from './idempotency';
import type { RunRecord } from './run-record';
import { RunStore } from './run-store';
import { type Visitor, Visitors } from './visitors';

/** It is stored unsealed, so it is too short to prove a guess at the account and the arguments. */
const FINGERPRINT_LENGTH = 7;

export interface Repeat {
  /** The same for the same write by the same person. */
  fingerprint: string;
  /** When they last began it with an unknown outcome, in epoch milliseconds. */
  unknownAt?: number;
}

@Injectable()
export class Repeats {
  constructor(
    private readonly store: RunStore,
    private readonly visitors: Visitors,
    private readonly replica: Replica,
  ) {}

  /** Of a write. Undefined where it is a program's own affair. */
  async of(
    { data, personal, held }: RunRecord,
    target: AgentCall,
    visitor: Visitor,
  ): Promise<Repeat | undefined> {
    if (held.preview) return undefined;
    const account = target.action.private ? visitor?.login?.account : undefined;
    const who = account || data.sessionId || (held.isOverMcp && data.startedBy);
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
    return { fingerprint, unknownAt: isTheirs ? Date.parse(earlier.data.startedAt) : undefined };
  }
}
