import { Injectable } from '@nestjs/common';
import type { AssistantOutcome, AssistantTask } from '@wakil/nodes';
import type { Turn } from '../current-turn/turn';
import type { Prompt, Reply } from '../prompts/prompt';
import { Runs } from '../runs/runs';
import { hidePassed } from '../secrets/hide-passed';
import { isWithPerson } from '../state/handoff';
import { dropOldest, earlierTurns, remember } from '../state/history';
import type { AssistantWork } from '../state/state';
import { TurnStore } from '../storage/turn-store';
import { askingForId, lacksId } from './after-refusal';
import { briefingOf } from './briefing';
import { saysItDoesNotKnow } from './does-not-know';
import { ASSISTANT_TASK } from './instructions';
import { ModelCalls } from './model-calls';
import { systemPrompt } from './system-prompt';
import { ToolCalls } from './tool-calls';
import { CALL_PERSON, LOG_OUT, toolOf } from './tools';

/** Calls that ran nothing, for an unknown tool or bad arguments, get this many more tries. */
const SPARE_STEPS = 2;
const MAX_QUESTIONS = 4;

/** Whether the model asks for something that an action lacks. The visitor's answer is then for it, not for the flow. */
function asksBack(text: string, { runs, questions, ungrounded }: AssistantWork, prompt: Prompt): boolean {
  if (questions >= MAX_QUESTIONS) return false;
  const isQuestion = /([?？]|か。)[\s"'*_)」]*$/.test(text);
  // It was told to ask, and may do so with no question mark.
  if (ungrounded) return isQuestion || !runs;
  return (
    isQuestion &&
    !runs &&
    prompt.mayCall &&
    prompt.tools.some((tool) => tool !== LOG_OUT && tool !== CALL_PERSON)
  );
}

function isAtLimit({ maxRuns }: AssistantTask, { runs, steps, ungrounded = [] }: AssistantWork): boolean {
  const insistsOnMadeUpId = new Set(ungrounded).size < ungrounded.length;
  return runs >= maxRuns || steps >= maxRuns + SPARE_STEPS || insistsOnMadeUpId;
}

/** Gives the visitor's message to the model. The limits on runs and steps start again with it. */
function takeMessage(turn: Turn, work: AssistantWork, text: string): void {
  dropOldest(work.said);
  work.said.push({ role: 'user', text });
  Object.assign(work, {
    runs: 0,
    steps: 0,
    unknown: undefined,
    ungrounded: undefined,
    missing: undefined,
    briefing: undefined,
  });
  turn.unread = undefined;
}

/** The work is kept only for as long as the assistant waits. */
function conclude(turn: Turn, outcome: AssistantOutcome): AssistantOutcome {
  if (outcome.status !== 'waiting') turn.state.work = undefined;
  return outcome;
}

/** The assistant's loop: ask the model, run what it calls, one call at a time, and ask again. */
@Injectable()
export class Assistant {
  constructor(
    private readonly model: ModelCalls,
    private readonly toolCalls: ToolCalls,
    private readonly runs: Runs,
    private readonly turnStore: TurnStore,
  ) {}

  async start(turn: Turn, task: AssistantTask, input: string): Promise<AssistantOutcome> {
    const said = [...earlierTurns(turn.state.turns, task.history), { role: 'user' as const, text: input }];
    const work = (turn.state.work = { said, calls: [], runs: 0, steps: 0, questions: 0, references: [] });
    return conclude(turn, await this.loop(turn, task, work));
  }

  async resume(turn: Turn, task: AssistantTask): Promise<AssistantOutcome> {
    const work = turn.state.work as AssistantWork;
    const hasMessage = turn.unread !== undefined;
    const isHeldBack = work.calls.length > 0 || work.said.at(-1)?.role === 'tool';
    if (!turn.state.run && !hasMessage && !isHeldBack) return { status: 'waiting' };
    if (turn.state.run) {
      const report = await this.runs.resume(turn);
      if (!this.toolCalls.takeResult(turn, work, report)) return { status: 'waiting' };
      if (hasMessage) this.toolCalls.skipAll(turn, work);
      // The visitor has turned to something else, which the flow's last question can route.
      if (hasMessage && report.run.status !== 'completed' && turn.state.lastQuestion)
        return conclude(turn, { status: 'abandoned' });
    }
    return conclude(turn, await this.loop(turn, task, work));
  }

  private async loop(turn: Turn, task: AssistantTask, work: AssistantWork): Promise<AssistantOutcome> {
    // A card that was open when a person stepped in has been answered. The rest waits until they have gone.
    if (isWithPerson(turn.conversation.handoff)) return { status: 'waiting' };
    for (;;) {
      while (work.calls[0]) {
        if (work.calls[0].name === LOG_OUT.name && turn.visitor.loggedIn) return { status: 'askedToLogOut' };
        if (work.calls[0].name === CALL_PERSON.name && task.mayHandOff) {
          this.toolCalls.handOff(turn, work);
          return { status: 'askedForPerson' };
        }
        if (!(await this.toolCalls.make(turn, task, work))) return { status: 'waiting' };
      }
      if (turn.unread !== undefined && work.steps) takeMessage(turn, work, turn.unread);

      const prompt = this.promptFor(turn, task, work);
      const reply = await this.ask(turn, work, prompt);
      const { text, calls, reasoning } = reply;
      work.steps++;
      // Calls that come although none is allowed are not answered, or there would be no end.
      if (!reply.failure && calls.length && prompt.mayCall) {
        work.said.push({ role: 'assistant', text, calls, reasoning });
        work.calls = [...calls];
        await hidePassed(turn, work, () => this.turnStore.recentMessages(turn));
        continue;
      }
      const error = this.model.errorOf(turn, reply);
      if (error) return { status: 'failed', error };
      work.said.push({ role: 'assistant', text, reasoning });
      remember(turn.state.turns, { role: 'assistant', text, reasoning });
      if (saysItDoesNotKnow(text)) turn.unsaved.unanswered = turn.state.turns.at(-1)?.[0]?.text;
      turn.messages.cite(work.references.splice(0));
      if (!asksBack(text, work, prompt)) return { status: 'answered', text };
      work.questions++;
      return { status: 'waiting' };
    }
  }

  private async ask(turn: Turn, work: AssistantWork, prompt: Prompt): Promise<Reply> {
    const message = turn.messages.beginText();
    const isHeld = lacksId(work);
    const given = await this.model.ask(turn, prompt, isHeld ? () => undefined : message.add);
    const reply = isHeld ? askingForId(given, turn, work, prompt.mayCall) : given;
    if (isHeld && !reply.failure) message.add(reply.text);
    message.end();
    return reply;
  }

  private promptFor(turn: Turn, task: AssistantTask, work: AssistantWork): Prompt {
    const { situation, isLoggedIn, hasStandIns } = briefingOf(turn, work);
    const offered = task.maxRuns ? this.runs.offerable(turn, task.actions) : [];
    const tools = [
      ...offered.map((action) => toolOf(action, hasStandIns)),
      ...(task.mayHandOff ? [CALL_PERSON] : []),
      ...(isLoggedIn ? [LOG_OUT] : []),
    ];
    const system = systemPrompt(turn.agent, ASSISTANT_TASK, task.instructions);
    // Even an assistant that may make no run can call a person, or log the visitor out.
    const mayCall = tools.length > 0 && (!work.steps || !isAtLimit(task, work));
    return { system, situation, said: work.said, tools, mayCall };
  }
}
