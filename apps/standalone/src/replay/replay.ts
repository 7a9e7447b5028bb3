import { type Client, type Schemas, unwrap } from '@wakil/client';
import {
  ACTION_ID,
  type Activity,
  type Card,
  type ChatEvent,
  type DebugEntry,
  type FaultText,
  type Mock,
  type PreviewSetting,
  type TestStep,
  under,
} from '@wakil/contracts';
import { parseJson } from '@wakil/json';
import { typeOf } from '@wakil/nodes';
import { createParser } from 'eventsource-parser';
import { randomUUID } from 'node:crypto';
import { judgeStep, type Seen, type SeenRun } from './judge-step';

type Input = Pick<Schemas['RunAgentInput'], 'messages' | 'resume'>;

const NO_MODEL = 'model_not_set';

/** One conversation with an agent's draft, through its preview. */
export class Replay {
  private readonly threadId = randomUUID();
  /** Of each action. */
  private readonly lastRuns = new Map<string, SeenRun>();
  /** By their messages' ids, in their order. */
  private readonly cards = new Map<string, Card>();
  private stepMocks: Mock[] = [];

  constructor(
    private readonly api: Client,
    private readonly agentId: string,
    private readonly setting: PreviewSetting,
  ) {}

  /** The faults of the first step that has any. */
  async play(steps: TestStep[]): Promise<FaultText[]> {
    const opening = judgeStep({}, await this.turn({}));
    if (opening.length) return opening;
    for (const [index, step] of steps.entries()) {
      const faults = await this.take(step);
      if (faults.length) return under(`steps[${index}]`, faults);
    }
    return [];
  }

  private async take(step: TestStep): Promise<FaultText[]> {
    const { say, confirm, logIn, approve, settle, mocks = [] } = step;
    this.stepMocks = mocks;
    if (say !== undefined)
      return judgeStep(
        step,
        await this.turn({ messages: [{ id: randomUUID(), role: 'user', content: say }] }),
      );
    if (approve !== undefined || settle) return this.decide(step);
    const reason = confirm === undefined ? 'login' : 'confirmation';
    const { interruptId } = this.lastCard(({ waitingFor }) => waitingFor === reason) ?? {};
    if (!interruptId) return this.notWaiting(`a ${reason}`);
    const status = (confirm ?? logIn) ? 'resolved' : 'cancelled';
    return judgeStep(
      step,
      await this.turn({ resume: [{ interruptId, status, payload: { approved: confirm } }] }),
    );
  }

  /** An operator's step. */
  private async decide(step: TestStep): Promise<FaultText[]> {
    const { approve, settle } = step;
    const { runId: id } =
      this.lastCard(({ waitingFor, outcomeUnknown, accepted }) =>
        settle ? (outcomeUnknown ?? accepted) : waitingFor === 'approval',
      ) ?? {};
    if (!id) return this.notWaiting(settle ? 'an open write' : 'an approval');
    // A turn gives the run this step's mocks, for the lookups that the approval makes again.
    const before = settle ? undefined : await this.turn({});
    const params = { path: { id } };
    await unwrap(
      settle
        ? this.api.POST('/v1/runs/{id}/settle', { params, body: { status: settle } })
        : this.api.POST(approve ? '/v1/runs/{id}/approve' : '/v1/runs/{id}/reject', { params, body: {} }),
    );
    return judgeStep(step, await this.turn({}, before));
  }

  private lastCard(isWanted: (card: Card) => unknown): Card | undefined {
    return [...this.cards.values()].findLast(isWanted);
  }

  private notWaiting(what: string): FaultText[] {
    const found = this.lastCard(({ waitingFor }) => waitingFor)?.waitingFor ?? 'nothing';
    return [{ path: '', message: `expected ${what} to wait, and found ${found} waiting` }];
  }

  private async turn(
    input: Input,
    seen: Seen = { runs: [], reply: '', errors: [], choices: [], shown: '', hasHandedOff: false },
  ): Promise<Seen> {
    const forwardedProps = { ...this.setting, mocks: [...this.stepMocks, ...(this.setting.mocks ?? [])] };
    const text = await unwrap(
      this.api.POST('/v1/conversations/{agentId}/preview', {
        params: { path: { agentId: this.agentId } },
        body: { threadId: this.threadId, forwardedProps, ...input },
        parseAs: 'text',
      }),
    );
    const events: ChatEvent[] = [];
    createParser({
      onEvent: ({ data }) => events.push(parseJson(data, Infinity) as unknown as ChatEvent),
    }).feed(text);

    for (const event of events) {
      if (event.type === 'CUSTOM') this.note(event.value as DebugEntry, seen);
      if (event.type === 'ACTIVITY_SNAPSHOT')
        this.see({ ...event, id: event.messageId } as unknown as Activity, seen);
      if (event.type === 'TEXT_MESSAGE_START' && seen.reply) seen.reply += '\n';
      if (event.type === 'TEXT_MESSAGE_CONTENT') seen.reply += event.delta;
    }
    // A flow may be made to work without a model. Where no branch takes that, Wakil's apology carries the code.
    if (
      !events.some((event) => event.type === 'TEXT_MESSAGE_START' && event.metadata?.errorCode === NO_MODEL)
    )
      seen.errors = seen.errors.filter((error) => !error.startsWith(NO_MODEL));
    const last = events.at(-1);
    if (last?.type !== 'RUN_FINISHED')
      seen.errors.push(last?.type === 'RUN_ERROR' ? `${last.code}: ${last.message}` : 'The turn broke off.');
    return seen;
  }

  private see({ id, activityType, content }: Activity, seen: Seen): void {
    if (activityType === 'wakil.card') {
      this.cards.set(id, content);
      seen.shown += [
        content.confirmation?.title,
        ...content.lines.flatMap(({ label, value }) => [label, value]),
        '',
      ].join('\n');
    } else if (activityType === 'wakil.choices') {
      seen.choices = content.labels;
      seen.shown += (content.items ?? []).flatMap(({ text, price }) => [text, price, '']).join('\n');
    }
  }

  private note(entry: DebugEntry, seen: Seen): void {
    const { runs, errors } = seen;
    seen.hasHandedOff ||= entry.kind === 'node' && !!typeOf(entry).waitsForPerson;
    if (entry.kind === 'error') errors.push(`${entry.error.code}: ${entry.error.message}`);
    // A flow's search node is no action.
    if (!('actionId' in entry) || !ACTION_ID.pattern.test(entry.actionId)) return;
    if (entry.kind === 'call')
      this.lastRuns.set(entry.actionId, { action: entry.actionId, args: entry.args });
    const run = this.lastRuns.get(entry.actionId) as SeenRun;
    if (!runs.includes(run)) runs.push(run);
    if (entry.kind === 'result')
      Object.assign(run, {
        status: entry.status,
        waitingFor: entry.waitingFor,
        refusedBy: entry.refusedBy,
        error: entry.status === 'error' ? entry.error?.message : undefined,
      });
  }
}
