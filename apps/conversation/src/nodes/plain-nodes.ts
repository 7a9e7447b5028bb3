// The nodes that never wait and cannot fail.
import type { ConditionNode, EndNode, HandoffNode, MessageNode, Reference } from '@wakil/contracts';
import { fillText, fillValue } from '@wakil/flow';
import { compares } from '@wakil/http-call';
import { revealed } from '../secrets/stand-ins';
import { noticeIn } from '../turns/notices';
import { type Exit, lookupIn, sayTemplate, type Turn } from '../turns/turn';

export function enterMessage(node: MessageNode | EndNode, turn: Turn): Exit {
  // The text of a search that found nothing would leave the visitor with no reply.
  if (node.text && turn.unsaved.unanswered && !fillText(node.text, lookupIn(turn)).trim())
    turn.voice.say(noticeIn(turn.agent.language, 'noAnswer'));
  else sayTemplate(turn, node.text);
  const from = node.type === 'message' ? (node.from ?? []) : [];
  turn.voice.cite(
    from.flatMap((id) => (turn.state.variables[`${id}.references`] ?? []) as unknown as Reference[]),
  );
  return { branch: 'next' };
}

export function enterCondition({ value, test }: ConditionNode, turn: Turn): Exit {
  const filled = fillValue(value, lookupIn(turn));
  const holds = compares(typeof filled === 'string' ? revealed(turn.state, filled) : filled, test);
  return { branch: holds ? 'next' : 'otherwise' };
}

export function enterHandoff({ id, text }: HandoffNode, turn: Turn): Exit {
  sayTemplate(turn, text);
  // Nobody is called to a builder's preview.
  if (!turn.state.preview) turn.unsaved.events.push({ change: 'handed_off', nodeId: id });
  return { branch: 'next' };
}

export async function enterLogout(turn: Turn): Promise<Exit> {
  await turn.logOut();
  return { branch: 'next' };
}
