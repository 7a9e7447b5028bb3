import { Injectable } from '@nestjs/common';
import type { AssistantOutcome, AssistantTask } from '@wakil/nodes';
import type { Turn } from '../current-turn/turn';
import type { Tool } from '../prompts/prompt';
import { Runs } from '../runs/runs';
import { hidePassed } from '../secrets/hide-passed';
import { dropOldest, earlierTurns, remember } from '../state/history';
import type { AssistantWork } from '../state/state';
import { TurnStore } from '../storage/turn-store';
import { errorOf, ModelCalls } from './model-calls';
import { systemPrompt } from './system-prompt';
import { ToolCalls } from './tool-calls';
import { LOG_OUT, toolOf } from './tools';

/** Calls that ran nothing, for an unknown tool or bad arguments, get this many more tries. */
const SPARE_STEPS = 2;
const MAX_QUESTIONS = 4;

const TASK = `Use a tool when its description fits what the visitor wants, and take its arguments from their words. Never make one up.
If you need something from the visitor, ask for it, and end with a question mark. Otherwise do not end with a question.
Never ask for a password, a login or a confirmation: the chat shows its own forms when you call the tool.
Say that something was done only if a result says so. After an error or a cancel, answer with what you have.`;

/** Whether the model asks for something that an action lacks. The visitor's answer is then for it, not for the flow. */
const asksBack = (text: string, { runs, questions }: AssistantWork, tools: Tool[]) =>
  !runs &&
  questions < MAX_QUESTIONS &&
  tools.some((tool) => tool !== LOG_OUT) &&
  /([?？]|か。)[\s"'*_)」]*$/.test(text);

/** Gives the visitor's message to the model. The limits on runs and steps start again with it. */
function takeMessage(turn: Turn, work: AssistantWork, text: string): void {
  dropOldest(work.said);
  work.said.push({ role: 'user', text });
  Object.assign(work, { runs: 0, steps: 0, unknown: undefined });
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
    if (!turn.state.run && !hasMessage) return { status: 'waiting' };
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
    for (;;) {
      while (work.calls[0]) {
        if (work.calls[0].name === LOG_OUT.name && turn.visitor.loggedIn) return { status: 'askedToLogOut' };
        if (!(await this.toolCalls.make(turn, task, work))) return { status: 'waiting' };
      }
      if (turn.unread !== undefined && work.steps) takeMessage(turn, work, turn.unread);

      const tools = this.toolsFor(turn, task, work);
      const message = turn.messages.beginText();
      const prompt = {
        ...systemPrompt(turn, TASK, task.instructions),
        said: work.said,
        tools,
        mayCall: !!tools.length,
      };
      const reply = await this.model.ask(turn, prompt, message.add);
      const { text, calls } = reply;
      message.end();
      work.steps++;
      // Calls that come although no tool was offered are not answered, or there would be no end.
      if (!reply.failure && calls.length && tools.length) {
        work.said.push({ role: 'assistant', text, calls });
        work.calls = [...calls];
        await hidePassed(turn, work, () => this.turnStore.recentMessages(turn));
        continue;
      }
      const error = errorOf(reply);
      if (error) return { status: 'failed', error };
      work.said.push({ role: 'assistant', text });
      remember(turn.state.turns, { role: 'assistant', text });
      turn.messages.cite(work.references.splice(0));
      if (!asksBack(text, work, tools)) return { status: 'answered', text };
      work.questions++;
      return { status: 'waiting' };
    }
  }

  private toolsFor(turn: Turn, { actions, maxRuns }: AssistantTask, { runs, steps }: AssistantWork): Tool[] {
    const isAtLimit = runs >= maxRuns || steps >= maxRuns + SPARE_STEPS;
    const offered = isAtLimit ? [] : this.runs.offerable(turn, actions);
    const tools = offered.map((action) => toolOf(action, !!turn.state.secrets));
    return turn.visitor.loggedIn && (!isAtLimit || !steps) ? [...tools, LOG_OUT] : tools;
  }
}
