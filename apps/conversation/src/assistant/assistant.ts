// The assistant's loop: ask the model, run what it calls, one call at a time, and ask again.
import { type AssistantNode, MAX_ASSISTANT_RUNS } from '@wakil/contracts';
import { fillText } from '@wakil/flow';
import type { Tool } from '../models/prompt';
import { modelFailed, NOTHING_SAID } from '../nodes/model-failure';
import { hidePassed } from '../secrets/hide-passed';
import type { Work } from '../storage/conversation';
import { dropOldest, earlierTurns, remember } from '../turns/history';
import { noticeIn } from '../turns/notices';
import { type Exit, shownIn, type Turn } from '../turns/turn';
import { answerCall, makeCall, takeResult } from './calls';
import { systemPrompt } from './system-prompt';
import { LOG_OUT, toolOf } from './tools';

/** Calls that ran nothing, for an unknown tool or bad arguments, get this many more tries. */
const SPARE_STEPS = 2;
const MAX_QUESTIONS = 4;

const TASK = `Use a tool when its description fits what the visitor wants, and take its arguments from their words. Never make one up.
If you need something from the visitor, ask for it, and end with a question mark. Otherwise do not end with a question.
Never ask for a password, a login or a confirmation: the chat shows its own forms when you call the tool.
Say that something was done only if a result says so. After an error or a cancel, answer with what you have.`;

const limitOf = ({ maxRuns = MAX_ASSISTANT_RUNS }: AssistantNode) => maxRuns;

function toolsFor(node: AssistantNode, turn: Turn, { runs, steps }: Work): Tool[] {
  const isAtLimit = runs >= limitOf(node) || steps >= limitOf(node) + SPARE_STEPS;
  const actions = isAtLimit
    ? []
    : turn.offerable(node.actions).map((action) => toolOf(action, !!turn.state.secrets));
  return turn.visitor.loggedIn && (!isAtLimit || !steps) ? [...actions, LOG_OUT] : actions;
}

/** It asked for what an action lacks, so the answer is its own and not the next question's. */
const asksBack = (text: string, { runs, questions }: Work, tools: Tool[]) =>
  !runs &&
  questions < MAX_QUESTIONS &&
  tools.some((tool) => tool !== LOG_OUT) &&
  /([?？]|か。)[\s"'*_)」]*$/.test(text);

async function carryOn(node: AssistantNode, turn: Turn, work: Work): Promise<Exit> {
  for (;;) {
    for (let [call] = work.calls; call; [call] = work.calls) {
      if (call.name === LOG_OUT.name && turn.visitor.loggedIn) {
        await turn.logOut();
        turn.voice.say(noticeIn(turn.agent.language, 'loggedOut'));
        return 'restart';
      }
      const ran = await makeCall(call, turn, work, turn.offerable(node.actions), work.runs < limitOf(node));
      if (ran && !takeResult(ran, turn, work)) return 'wait';
    }
    if (turn.unread !== undefined && work.steps) hearInside(turn, work);

    const tools = toolsFor(node, turn, work);
    const message = turn.voice.begin();
    const prompt = { system: systemPrompt(turn, TASK, node.instructions), said: work.said, tools };
    const { text, calls, failure } = await turn.ask(prompt, message.add);
    message.end();
    work.steps++;
    if (failure) return modelFailed(turn, node.onError, failure);
    // Calls that come although no tool was offered are not answered, or there would be no end.
    if (calls.length && tools.length) {
      work.said.push({ role: 'assistant', text, calls });
      work.calls = [...calls];
      await hidePassed(turn, work);
      continue;
    }
    if (!text.trim()) return modelFailed(turn, node.onError, NOTHING_SAID);
    work.said.push({ role: 'assistant', text });
    remember(turn.state.turns, { role: 'assistant', text });
    turn.voice.cite(work.references.splice(0));
    if (!asksBack(text, work, tools)) return { branch: 'next', outputs: { text } };
    work.questions++;
    return 'wait';
  }
}

/** A message that the assistant answers itself. Each has its own runs. */
function hearInside(turn: Turn, work: Work): void {
  dropOldest(work.said);
  work.said.push({ role: 'user', text: turn.unread ?? '' });
  Object.assign(work, { runs: 0, steps: 0, unknown: undefined });
  turn.unread = undefined;
}

async function working(turn: Turn, exit: Exit | Promise<Exit>): Promise<Exit> {
  if ((await exit) !== 'wait') turn.state.work = undefined;
  return exit;
}

export function enterAssistant(node: AssistantNode, turn: Turn): Promise<Exit> {
  const input = { role: 'user' as const, text: fillText(node.input, shownIn(turn)) };
  const said = [...earlierTurns(turn.state.turns, node.history ?? 0), input];
  const work = (turn.state.work = { said, calls: [], runs: 0, steps: 0, questions: 0, references: [] });
  return working(turn, carryOn(node, turn, work));
}

export async function resumeAssistant(node: AssistantNode, turn: Turn): Promise<Exit> {
  const work = turn.state.work as Work;
  if (!turn.state.run) return turn.unread === undefined ? 'wait' : working(turn, carryOn(node, turn, work));
  const ran = await turn.runner.resume();
  if (!takeResult(ran, turn, work)) return 'wait';
  if (turn.unread !== undefined) {
    while (work.calls.length)
      answerCall(turn, work, { status: 'not run', note: 'The visitor wrote something else.' });
    // The visitor has turned to something else, which is for the flow to route.
    if (ran.run.status !== 'completed' && turn.state.lastQuestion) return working(turn, 'back');
  }
  return working(turn, carryOn(node, turn, work));
}
