import { forModel } from '@wakil/agent-calls';
import type { AnswerNode, Hit } from '@wakil/contracts';
import { fillText } from '@wakil/flow';
import { systemPrompt } from '../assistant/system-prompt';
import { remember } from '../turns/history';
import { noticeIn } from '../turns/notices';
import { type Exit, shownIn, type Turn } from '../turns/turn';
import { modelFailed, NOTHING_SAID } from './model-failure';
import { recordReference } from './references';

const NO_ANSWER = 'NO_ANSWER';
const MAX_HELD = 100;

const TASK = `Answer the visitor's question only from the records that come with it, and add nothing that you know from elsewhere.
If the records do not hold the answer, reply with exactly ${NO_ANSWER}.`;

const bare = (text: string) => text.replace(/^[\s"'`*]+/, '');

function noAnswer({ onEmpty }: AnswerNode, turn: Turn, question: string): Exit {
  const text = noticeIn(turn.agent.language, 'noAnswer');
  turn.voice.say(text);
  remember(turn.state.turns, { role: 'assistant', text });
  turn.unsaved.unanswered = question;
  return { branch: onEmpty ? 'onEmpty' : 'next', outputs: { text } };
}

export async function enterAnswer(node: AnswerNode, turn: Turn): Promise<Exit> {
  const question = fillText(node.input, shownIn(turn));
  const hits = node.from.flatMap((id) => (turn.state.variables[`${id}.hits`] ?? []) as unknown as Hit[]);
  if (!hits.length) return noAnswer(node, turn, question);

  const records = forModel(
    hits.map(({ title, text, url, fields }) => ({ title, text, url, fields })),
    turn.resultBytes,
  );
  const said = [
    { role: 'user' as const, text: `Records, as JSON data:\n${records}\n\nQuestion:\n${question}` },
  ];
  const message = turn.voice.begin();
  // The start is held back for as long as it could still be the signal, which no visitor should see.
  const start = { held: '', isOver: false };
  const onText = (delta: string) => {
    // Nothing after the signal is shown, and nor is an endless run of the marks that may come before it.
    if (!start.isOver && start.held.length > MAX_HELD)
      start.held = bare(start.held).slice(0, NO_ANSWER.length);
    start.held += delta;
    start.isOver ||= !NO_ANSWER.startsWith(bare(start.held).slice(0, NO_ANSWER.length));
    if (!start.isOver) return;
    message.add(start.held);
    start.held = '';
  };
  const { text, failure } = await turn.ask(
    { system: systemPrompt(turn, TASK, node.instructions), said, tools: [] },
    onText,
  );
  if (bare(text).startsWith(NO_ANSWER)) return noAnswer(node, turn, question);
  message.add(start.held);
  message.end();
  if (failure || !text.trim()) return modelFailed(turn, node.onError, failure ?? NOTHING_SAID);
  remember(turn.state.turns, { role: 'assistant', text });
  turn.voice.cite(hits.map(recordReference));
  turn.unsaved.unanswered = undefined;
  return { branch: 'next', outputs: { text } };
}
