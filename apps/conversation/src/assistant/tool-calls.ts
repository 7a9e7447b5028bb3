import { Injectable } from '@nestjs/common';
import { forModel, outcomeOf } from '@wakil/agent-calls';
import { toFailure } from '@wakil/contracts';
import type { AssistantTask } from '@wakil/nodes';
import { because } from '@wakil/phrases';
import { Settings } from '@wakil/settings';
import type { Turn } from '../current-turn/turn';
import { argsOf } from '../prompts/call-args';
import type { ToolCall } from '../prompts/prompt';
import { hitsOf, referencesOf } from '../runs/references';
import type { RunReport } from '../runs/run-report';
import { Runs } from '../runs/runs';
import type { AssistantWork } from '../state/state';

/** Carries out a model's calls, and sees that each gets exactly one result. The first of `work.calls` is the current one. */
@Injectable()
export class ToolCalls {
  constructor(
    private readonly runs: Runs,
    private readonly settings: Settings,
  ) {}

  /** Runs the current call, or tells the model why not. False while its run waits. */
  async make(turn: Turn, task: AssistantTask, work: AssistantWork): Promise<boolean> {
    const call = work.calls[0] as ToolCall;
    const args = argsOf(call);
    const isKnown = this.runs.offerable(turn, task.actions).some(({ action }) => action.id === call.name);
    const isRepeat = work.unknown?.includes(call.name);
    if (isKnown && args && work.runs < task.maxRuns && !isRepeat)
      return this.takeResult(turn, work, await this.runs.start(turn, call.name, args));
    let message = 'The limit on runs is reached. Answer with what you have.';
    if (!isKnown) message = 'There is no such tool.';
    else if (!args) message = 'The arguments are not a valid JSON object.';
    else if (isRepeat)
      message = 'Its last run may have taken effect, so it is not run again. Ask the visitor to check.';
    turn.debug({
      kind: 'error',
      error: toFailure(
        'invalid_arguments',
        because('model.call_not_run', { tool: call.name, text: message }),
      ),
    });
    this.answer(turn, work, { status: 'not run', error: message });
    return true;
  }

  /** Gives the model the result of the current call's run. False while the run waits. */
  takeResult(turn: Turn, work: AssistantWork, report: RunReport): boolean {
    const { run, target } = report;
    if (run.status === 'waiting') return false;
    // Arguments that were refused made no run.
    if (run.revision) work.runs++;
    if (run.outcomeUnknown) work.unknown = [...(work.unknown ?? []), target.action.id];
    const hits = hitsOf(report);
    if (hits) turn.unsaved.unanswered = hits.length ? undefined : turn.state.turns.at(-1)?.[0]?.text;
    work.references.push(...referencesOf(report));
    this.answer(turn, work, outcomeOf(run));
    return true;
  }

  /** For the calls that are left when the visitor writes instead of answering a card. */
  skipAll(turn: Turn, work: AssistantWork): void {
    while (work.calls.length)
      this.answer(turn, work, { status: 'not run', note: 'The visitor wrote something else.' });
  }

  private answer(turn: Turn, work: AssistantWork, outcome: object): void {
    const text = forModel(outcome, this.settings.limits.modelResultBytes);
    work.said.push({ role: 'tool', call: work.calls.shift() as ToolCall, text });
    if (work.calls.length) return;
    // Calls enter the history only together with all their results, and before a message that interrupted them.
    const exchange = work.said.slice(work.said.findLastIndex(({ role }) => role === 'assistant'));
    turn.state.turns.at(turn.unread === undefined ? -1 : -2)?.push(...exchange);
  }
}
