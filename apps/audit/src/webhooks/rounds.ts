import { Injectable } from '@nestjs/common';
import { Database } from '@wakil/database';
import { Outbox } from '@wakil/messaging';
import { because } from '@wakil/phrases';
import { Sealer } from '@wakil/sealing';
import { Settings } from '@wakil/settings';
import { type Due, lockWebhook, type Outcome, recordOutcomes, takeDue } from './queue';
import { openReceiver } from './receiver';
import { asksToStop, healthAfter, isDown, PROBE_SIZE } from './retries';
import { Sender } from './sender';
import { webhookEvent } from './webhook-event';
import { WebhookRow } from './webhook.entity';

const ROUND_SIZE = 256;
const REQUESTS_AT_ONCE = 32;
/** No request starts later in a round, so a pause or a new URL takes effect this soon. */
const ROUND_MS = 2000;

function bySubject(due: Due[]): Map<string, Due[]> {
  const groups = new Map<string, Due[]>();
  for (const event of due) groups.set(event.subject, [...(groups.get(event.subject) ?? []), event]);
  return groups;
}

/** A round takes what is due for one webhook, sends it outside any transaction, and records what came of it. */
@Injectable()
export class Rounds {
  constructor(
    private readonly db: Database,
    private readonly outbox: Outbox,
    private readonly sealer: Sealer,
    private readonly settings: Settings,
    private readonly sender: Sender,
  ) {}

  /** For the holder of the webhook's lease. True if another round should follow at once. */
  async run(id: string, leaseOwner: string, stopping: AbortSignal): Promise<boolean> {
    const taken = await this.db.manager.transaction(async (tx) => {
      const hook = await lockWebhook(tx, { id });
      if (hook?.status !== 'active' || hook.leaseOwner !== leaseOwner) return undefined;
      return { hook, due: await takeDue(tx, hook, isDown(hook) ? PROBE_SIZE : ROUND_SIZE) };
    });
    if (!taken?.due.length) return false;
    const { hook, due } = taken;
    const outcomes = await this.send(hook, due, stopping);
    const mayGoOn = await this.record(hook, outcomes);
    // A short round has caught up, and the next events are cheaper to take together.
    return mayGoOn && (isDown(hook) || due.length >= ROUND_SIZE || outcomes.length < due.length);
  }

  /** The events of one subject go one after another. What is not reached stays due. */
  private async send(hook: WebhookRow, due: Due[], stopping: AbortSignal): Promise<Outcome[]> {
    const receiver = openReceiver(this.sealer, hook);
    const maxTries = this.settings.limits.webhookAttempts;
    const subjects = bySubject(due).values();
    const outcomes: Outcome[] = [];
    const deadline = performance.now() + ROUND_MS;
    let failuresInARow = 0;
    let isOver = false;
    const mustStop = () => isOver || stopping.aborted || performance.now() > deadline;
    const sendSome = async () => {
      for (const events of subjects)
        for (const { data, ...event } of events) {
          if (mustStop()) return;
          const counted = { id: event.id, tries: event.tries + 1 };
          if (!data) {
            const error = because('webhook.event_removed');
            outcomes.push({ ...counted, maxTries: 0, attempt: { durationMs: 0, error } });
            continue;
          }
          const attempt = await this.sender.send(receiver, { ...event, data });
          // A request that Wakil cut off as it stopped is not the receiver's failure.
          if (stopping.aborted && !attempt.httpStatus) return;
          outcomes.push({ ...counted, maxTries, attempt });
          failuresInARow = attempt.error ? failuresInARow + 1 : 0;
          if (asksToStop(attempt) || failuresInARow >= REQUESTS_AT_ONCE) isOver = true;
        }
    };
    await Promise.all(Array.from({ length: REQUESTS_AT_ONCE }, sendSome));
    return outcomes;
  }

  /** False if the webhook must now rest. */
  private record({ id, name, revision }: WebhookRow, outcomes: Outcome[]): Promise<boolean> {
    return this.outbox.transaction(async (tx, emit) => {
      const hook = await lockWebhook(tx, { id });
      await recordOutcomes(tx, id, outcomes);
      // After a change, these answers may be those of another URL.
      if (hook?.revision !== revision) return false;
      const attempts = outcomes.filter(({ maxTries }) => maxTries).map(({ attempt }) => attempt);
      const health = healthAfter(hook, attempts, new Date());
      await tx.update(WebhookRow, { id }, health);
      if (health.status === 'disabled') emit(webhookEvent('stopped', name, 'system'));
      return health.status === 'active' && !health.heldUntil;
    });
  }
}
