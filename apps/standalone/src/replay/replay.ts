import { type Client, type Schemas, unwrap } from '@wakil/client';
import {
  ACTION_ID,
  type ChatEvent,
  type DebugEntry,
  type FaultText,
  type Interrupt,
  type Mock,
  type PreviewSetting,
  type TestStep,
  under,
} from '@wakil/contracts';
import { parseJson } from '@wakil/json';
import { createParser } from 'eventsource-parser';
import { randomUUID } from 'node:crypto';
import { judgeStep, type Seen, type SeenRun } from './judge-step';

type Input = Pick<Schemas['RunAgentInput'], 'messages' | 'resume'>;

const NO_MODEL = 'model_not_set';

/** One conversation with an agent's draft, through its preview. */
export class Replay {
  private readonly threadId = randomUUID();
  private waiting?: Interrupt;
  private lastRun?: SeenRun;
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
    const { say, confirm, logIn, mocks = [] } = step;
    this.stepMocks = mocks;
    if (say !== undefined)
      return judgeStep(
        step,
        await this.turn({ messages: [{ id: randomUUID(), role: 'user', content: say }] }),
      );
    const { waiting } = this;
    const reason = confirm === undefined ? 'login' : 'confirmation';
    if (waiting?.reason !== reason)
      return [
        {
          path: '',
          message: `expected a ${reason} to wait, and found ${waiting?.reason ?? 'nothing'} waiting`,
        },
      ];
    const status = (confirm ?? logIn) ? 'resolved' : 'cancelled';
    return judgeStep(
      step,
      await this.turn({ resume: [{ interruptId: waiting.id, status, payload: { approved: confirm } }] }),
    );
  }

  private async turn(input: Input): Promise<Seen> {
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

    const seen: Seen = { runs: [], reply: '', errors: [] };
    for (const event of events) {
      if (event.type === 'CUSTOM') this.note(event.value as DebugEntry, seen);
      if (event.type === 'TEXT_MESSAGE_START' && seen.reply) seen.reply += '\n';
      if (event.type === 'TEXT_MESSAGE_CONTENT') seen.reply += event.delta;
    }
    // A flow may be made to work without a model. Where no branch takes that, Wakil's apology carries the code.
    if (
      !events.some((event) => event.type === 'TEXT_MESSAGE_START' && event.metadata?.errorCode === NO_MODEL)
    )
      seen.errors = seen.errors.filter((error) => !error.startsWith(NO_MODEL));
    const last = events.at(-1);
    if (last?.type === 'RUN_FINISHED')
      this.waiting = last.outcome.type === 'interrupt' ? last.outcome.interrupts[0] : undefined;
    else
      seen.errors.push(last?.type === 'RUN_ERROR' ? `${last.code}: ${last.message}` : 'The turn broke off.');
    return seen;
  }

  private note(entry: DebugEntry, { runs, errors }: Seen): void {
    if (entry.kind === 'error') errors.push(`${entry.error.code}: ${entry.error.message}`);
    // A flow's search node is no action.
    if (!('actionId' in entry) || !ACTION_ID.pattern.test(entry.actionId)) return;
    if (entry.kind === 'call') this.lastRun = { action: entry.actionId, args: entry.args };
    const run = this.lastRun as SeenRun;
    if (!runs.includes(run)) runs.push(run);
    if (entry.kind === 'result')
      Object.assign(run, {
        status: entry.status,
        error: entry.status === 'error' ? entry.error?.message : undefined,
      });
  }
}
