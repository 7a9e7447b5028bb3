import { unwrap } from '@wakil/client';
import type { Caller, Run } from './caller';
import type { Dice } from './dice';
import type { Seen } from './evidence';
import { patiently } from './patiently';

const INSISTS_MS = 30_000;

/** Works through the runs that wait for approval. Like a visitor, they click twice and try again after an error. */
export class Operator {
  private readonly handled = new Set<string>();

  constructor(
    private readonly caller: Caller,
    private readonly seen: Seen,
  ) {}

  async act(dice: Dice): Promise<void> {
    const params = { query: { needs: 'approval' as const } };
    const { items } = await unwrap(this.caller.api.GET('/v1/runs', { params }));
    const fresh = items.filter(({ id }) => !this.handled.has(id));
    for (const { id } of fresh) this.handled.add(id);
    await Promise.allSettled(fresh.map((run) => this.handle(run, dice(8))));
  }

  /** A `choice` of 0 leaves it to expire, 1 and 2 reject it and then approve, 3 does both at once, and any other approves twice at once. */
  private async handle(run: Run, choice: number): Promise<void> {
    if (choice === 0) return;
    if (choice <= 2) {
      await this.click('reject', run);
      this.seen.rejections.add(run.id);
      await this.approve(run);
      return;
    }
    const [answer] = await Promise.all([
      choice === 3 ? this.click('reject', run) : this.approve(run),
      this.approve(run),
    ]);
    if (answer.error?.code === 'approval_rejected') this.seen.rejections.add(run.id);
  }

  private approve(run: Run): Promise<Run> {
    this.seen.approvals.push({ runId: run.id, at: performance.now() });
    return this.click('approve', run);
  }

  private click(verdict: 'approve' | 'reject', { id, revision }: Run): Promise<Run> {
    return patiently(INSISTS_MS, () => this.caller.decide(verdict, id, revision));
  }
}
