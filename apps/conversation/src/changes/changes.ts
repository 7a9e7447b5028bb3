import { Injectable } from '@nestjs/common';
import { BackgroundJob } from '@wakil/background';
import { Problem, type ThreadChange } from '@wakil/contracts';
import { Database, prepared } from '@wakil/database';
import { because } from '@wakil/phrases';
import type { ThreadKey } from '../storage/thread-key';

const EVERY_MS = 400;
const IDLE_MS = 60_000;
/** A row's time is taken before its commit, so each look goes back this much further than the one before ended. */
const OVERLAP_SECONDS = 5;
const MAX_PER_SESSION = 20;

const COLUMNS = 'thread, id AS "conversationId", revision';
const CURRENT = prepared(`SELECT ${COLUMNS} FROM conversation.conversations WHERE thread = $1`);
const ANNOUNCED = `
  SELECT ${COLUMNS} FROM conversation.conversations WHERE announced_at > now() - make_interval(secs => $1)`;

type Row = Required<ThreadChange> & { thread: string };

interface Watcher {
  tell: (change: ThreadChange) => void;
  told?: number;
}

function tell(watcher: Watcher, { conversationId, revision }: ThreadChange): void {
  if (revision <= (watcher.told ?? -1)) return;
  watcher.told = revision;
  watcher.tell({ conversationId, revision });
}

/**
 * Tells those who watch a thread that it has changed, whichever replica changed it. One query serves all of a replica's
 * watchers, so an idle one costs nothing, and none is made while nobody watches.
 */
@Injectable()
export class Changes extends BackgroundJob {
  private readonly byThread = new Map<string, Set<Watcher>>();
  private readonly bySession = new Map<string, number>();
  private lookedAt = performance.now();

  constructor(private readonly db: Database) {
    super('Changes of conversations');
  }

  /** `onChange` is first told how the thread stands now. It gives the function that ends the watch. */
  async watch(sessionId: string, { hash }: ThreadKey, onChange: Watcher['tell']): Promise<() => void> {
    const count = this.bySession.get(sessionId) ?? 0;
    if (count >= MAX_PER_SESSION)
      throw new Problem(
        'rate_limited',
        because('conversation.too_many_watchers', { limit: MAX_PER_SESSION }),
      );
    if (!this.byThread.size) {
      this.lookedAt = performance.now();
      this.loop.wake();
    }
    const watcher: Watcher = { tell: onChange };
    const watchers = this.byThread.get(hash) ?? new Set();
    this.byThread.set(hash, watchers.add(watcher));
    this.bySession.set(sessionId, count + 1);
    const stop = () => {
      if (!watchers.delete(watcher)) return;
      if (!watchers.size) this.byThread.delete(hash);
      const left = (this.bySession.get(sessionId) ?? 1) - 1;
      if (left) this.bySession.set(sessionId, left);
      else this.bySession.delete(sessionId);
    };
    try {
      // After the watch has begun, so that no change falls between the two.
      const [current = { revision: 0 }] = await this.db.rows<Row>(CURRENT, [hash]);
      tell(watcher, current);
      return stop;
    } catch (error) {
      stop();
      throw error;
    }
  }

  /** For a change that this replica has made, so that its own watchers need not wait. */
  lookNow(): void {
    this.loop.wake();
  }

  protected async step(): Promise<number> {
    if (!this.byThread.size) return IDLE_MS;
    const now = performance.now();
    const rows = await this.db.rows<Row>(ANNOUNCED, [(now - this.lookedAt) / 1000 + OVERLAP_SECONDS]);
    this.lookedAt = now;
    for (const row of rows) for (const watcher of this.byThread.get(row.thread) ?? []) tell(watcher, row);
    return EVERY_MS;
  }
}
