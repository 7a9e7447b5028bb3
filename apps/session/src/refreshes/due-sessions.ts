import { Injectable, Logger } from '@nestjs/common';
import { BackgroundJob, describeError } from '@wakil/background';
import { Replica } from '@wakil/service';
import { setTimeout } from 'node:timers/promises';
import type { SessionState, StoredSession } from '../state/session-state';
import { RUNTIME, SessionStore } from '../storage/session-store';
import { Refresher } from './refresher';

const AT_ONCE = 100;
const EVERY_MS = 250;
const AFTER_FAILURE_MS = 5000;
const DAY_MS = 86_400_000;

const unlessOver = <Wait extends { until: number }>(wait?: Wait) =>
  wait && wait.until > Date.now() ? wait : undefined;

function tidied({ login, pending, offered, oauth, ...state }: SessionState): SessionState {
  // Format 2 did not store a signed identity's `exp` in persistent mode. The site has a day to renew it.
  const lacksEnd = login && state.account === undefined && login.endsAt === undefined;
  return {
    ...state,
    login: lacksEnd ? { ...login, endsAt: Date.now() + DAY_MS } : login,
    pending: unlessOver(pending),
    offered: unlessOver(offered),
    oauth: unlessOver(oauth),
  };
}

/** Refreshes idle visitors' tokens ahead of time, and deletes the context of logins whose time is up. */
@Injectable()
export class DueSessions extends BackgroundJob {
  private readonly tending = new Set<string>();

  constructor(
    private readonly store: SessionStore,
    private readonly refresher: Refresher,
    private readonly replica: Replica,
  ) {
    super('Due sessions');
  }

  protected async step(): Promise<number> {
    const due = await this.store.due(AT_ONCE - this.tending.size, [...this.tending]);
    // Not waited for, so that one slow API does not make other visitors' tokens late.
    for (const session of due) void this.tend(session);
    return due.length ? EVERY_MS / 10 : EVERY_MS;
  }

  private async tend({ id, agentId, agentSince, state: { login } }: StoredSession): Promise<void> {
    this.tending.add(id);
    try {
      // Its agent was deleted, and the event that says so is late.
      if ((this.replica.find(agentId)?.since ?? 0) > agentSince) await this.store.remove(id, RUNTIME);
      else if (login && (login.lease?.until ?? login.token?.refreshAt ?? Infinity) <= Date.now())
        await this.refresher.refresh({ sessionId: id, loginId: login.id, refreshes: login.refreshes });
      else await this.store.change(id, RUNTIME, tidied);
    } catch (error) {
      Logger.warn(describeError(error), 'Due sessions');
      await setTimeout(AFTER_FAILURE_MS);
    }
    this.tending.delete(id);
  }
}
