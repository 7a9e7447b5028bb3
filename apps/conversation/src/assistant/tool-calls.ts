import { Injectable } from '@nestjs/common';
import { forModel, outcomeOf } from '@wakil/agent-calls';
import { toFailure } from '@wakil/contracts';
import type { AssistantTask } from '@wakil/nodes';
import { because } from '@wakil/phrases';
import { withDeclaredNames } from '@wakil/placeholders';
import { Settings } from '@wakil/settings';
import type { Turn } from '../current-turn/turn';
import { argsOf } from '../prompts/call-args';
import { FIND_TOOLS } from '../prompts/find-tools';
import type { ToolCall } from '../prompts/prompt';
import { hitsOf, referencesOf } from '../runs/references';
import { holdsConversation, isDeferred, type RunReport } from '../runs/run-report';
import { Runs } from '../runs/runs';
import type { AssistantWork } from '../state/state';
import { newsOfVisitor } from './briefing';
import { askForIds, TOOLS_FOUND } from './instructions';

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
    // Its words are read from the history when the next prompt's tools are chosen.
    if (call.name === FIND_TOOLS.name)
      return this.answer(turn, work, { status: 'completed', note: TOOLS_FOUND });
    const target = task.actions.includes(call.name) ? this.runs.offerable(turn, [call.name])[0] : undefined;
    if (!target) return this.refuse(turn, work, 'There is no such tool.');
    const given = argsOf(call);
    if (!given) return this.refuse(turn, work, 'The arguments are not a valid JSON object.');
    if (work.unknown?.includes(call.name))
      return this.refuse(
        turn,
        work,
        'Its last run is still open or may have taken effect, so it is not run again. Ask the visitor to check.',
      );
    if (work.runs >= task.maxRuns)
      return this.refuse(turn, work, 'The limit on runs is reached. Answer with what you have.');
    const args = withDeclaredNames(target.call.args, given);
    const report = await this.runs.start(turn, call.name, args, args);
    if (!report.madeUp) return this.takeResult(turn, work, report);
    work.missing = report.madeUp.firstName;
    work.ungrounded = [...(work.ungrounded ?? []), call.name + call.input];
    return this.answer(turn, work, { status: 'not run', error: askForIds(report.madeUp.names) });
  }

  /** Gives the model the result of the current call's run. False while the run waits. */
  takeResult(turn: Turn, work: AssistantWork, report: RunReport): boolean {
    const { run, target } = report;
    if (holdsConversation(run)) return false;
    // Arguments that were refused made no run.
    if (run.revision) work.runs++;
    if (run.outcomeUnknown || isDeferred(run)) work.unknown = [...(work.unknown ?? []), target.action.id];
    const hits = hitsOf(report);
    if (hits) turn.unsaved.unanswered = hits.length ? undefined : turn.state.turns.at(-1)?.[0]?.text;
    work.references.push(...referencesOf(report));
    return this.answer(turn, work, outcomeOf(run, newsOfVisitor(turn, work)));
  }

  /** The current call asks for a person. The history must show that, and a result for each call after it. */
  handOff(turn: Turn, work: AssistantWork): void {
    this.answer(turn, work, { status: 'completed', note: 'A person has been called.' });
    while (work.calls.length) this.answer(turn, work, { status: 'not run' });
  }

  /** For the calls that are left when the visitor writes instead of answering a card. */
  skipAll(turn: Turn, work: AssistantWork): void {
    while (work.calls.length)
      this.answer(turn, work, { status: 'not run', note: 'The visitor wrote something else.' });
  }

  private refuse(turn: Turn, work: AssistantWork, text: string): true {
    const reason = because('model.call_not_run', { tool: (work.calls[0] as ToolCall).name, text });
    turn.debug({ kind: 'error', error: toFailure('invalid_arguments', reason) });
    return this.answer(turn, work, { status: 'not run', error: text });
  }

  private answer(turn: Turn, work: AssistantWork, outcome: object): true {
    const text = forModel(outcome, this.settings.limits.modelResultBytes);
    work.said.push({ role: 'tool', call: work.calls.shift() as ToolCall, text });
    if (work.calls.length) return true;
    // Calls enter the history only together with all their results, and before a message that interrupted them.
    const exchange = work.said.slice(work.said.findLastIndex(({ role }) => role === 'assistant'));
    turn.state.turns.at(turn.unread === undefined ? -1 : -2)?.push(...exchange);
    return true;
  }
}
