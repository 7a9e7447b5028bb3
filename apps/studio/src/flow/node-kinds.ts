import type { FlowNode, NodeType } from '@wakil/contracts';
import type { Branch } from '@wakil/flow';
import {
  Bot,
  CircleHelp,
  Flag,
  GitBranch,
  Headset,
  LogIn,
  LogOut,
  type LucideIcon,
  MessageSquare,
  Search,
  Sparkles,
  Zap,
} from 'lucide-react';
import { phrases } from '../language/language';

interface Kind {
  name: string;
  about: string;
  icon: LucideIcon;
  colour: string;
  branches: Branch[];
}

const kind = (icon: LucideIcon, colour: string, branches: Branch[], name: string, about: string): Kind => ({
  icon,
  colour,
  branches,
  name,
  about,
});

export const KINDS: Record<NodeType, Kind> = {
  message: kind(MessageSquare, 'blue', ['next'], phrases.nodeTypes.message, phrases.nodeTypes.messageHint),
  question: kind(CircleHelp, 'blue', ['next'], phrases.nodeTypes.question, phrases.nodeTypes.questionHint),
  action: kind(
    Zap,
    'orange',
    ['next', 'onCancel', 'onError', 'onUnknown'],
    phrases.general.action,
    phrases.nodeTypes.actionHint,
  ),
  search: kind(
    Search,
    'teal',
    ['next', 'onEmpty', 'onError'],
    phrases.general.search,
    phrases.nodeTypes.searchHint,
  ),
  answer: kind(
    Sparkles,
    'violet',
    ['next', 'onEmpty', 'onError'],
    phrases.nodeTypes.answer,
    phrases.nodeTypes.answerHint,
  ),
  assistant: kind(
    Bot,
    'violet',
    ['next', 'onError'],
    phrases.nodeTypes.assistant,
    phrases.nodeTypes.assistantHint,
  ),
  condition: kind(
    GitBranch,
    'gray',
    ['next', 'otherwise'],
    phrases.nodeTypes.condition,
    phrases.nodeTypes.conditionHint,
  ),
  login: kind(LogIn, 'cyan', ['next', 'onCancel'], phrases.nodeTypes.login, phrases.nodeTypes.loginHint),
  logout: kind(LogOut, 'cyan', ['next'], phrases.nodeTypes.logout, phrases.nodeTypes.logoutHint),
  handoff: kind(Headset, 'pink', ['next'], phrases.nodeTypes.handoff, phrases.nodeTypes.handoffHint),
  end: kind(Flag, 'gray', [], phrases.nodeTypes.end, phrases.nodeTypes.endHint),
};

const ENDS = phrases.exits.flowEnds;
const GOES_BACK = phrases.exits.backToQuestion;
const AS_NEXT = phrases.exits.sameAsNext;

const BRANCHES: Record<Branch, [name: string, ifUnset: string]> = {
  next: [phrases.exits.next, ENDS],
  onOther: [phrases.exits.other, phrases.exits.askAgain],
  onEmpty: [phrases.exits.nothing, AS_NEXT],
  otherwise: [phrases.exits.otherwise, ENDS],
  onCancel: [phrases.runs.cancelled, GOES_BACK],
  onError: [phrases.general.error, GOES_BACK],
  onUnknown: [phrases.exits.unknown, GOES_BACK],
};

export interface Exit {
  /** As `edgesOf` spells it. */
  path: string;
  name: string;
  ifUnset: string;
}

/** Every way out of a node, linked or not. */
export function exitsOf(node: FlowNode): Exit[] {
  const exit = (path: Branch) => ({ path, name: BRANCHES[path][0], ifUnset: BRANCHES[path][1] });
  const own = KINDS[node.type].branches.map(exit);
  if (node.type !== 'question' || !(node.choices ?? node.onOther)) return own;
  const choices = (node.choices ?? []).map(({ label }, index) => ({
    path: `choices[${index}].next`,
    name: label || '…',
    ifUnset: AS_NEXT,
  }));
  return [...choices, ...own, exit('onOther')];
}

export function summaryOf(node: FlowNode): string | undefined {
  if (node.type === 'action') return node.action;
  if (node.type === 'search') return node.sources.join(', ');
  if (node.type === 'assistant') return node.actions.join(', ');
  if (node.type === 'answer') return node.from.join(', ');
  if (node.type === 'condition') return node.value;
  return node.type === 'logout' ? undefined : node.text;
}
