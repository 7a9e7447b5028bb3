// What a node has to work with. Nothing here knows Nest or the database.
import type { AgentCall } from '@wakil/agent-calls';
import type { Agent, ChatMessage, DebugEntry, Failure, Resume, VisitorView } from '@wakil/contracts';
import { type Branch, fillMarkdown, fillText, type Lookup, valueAt } from '@wakil/flow';
import { type JsonObject, stringifyJson } from '@wakil/json';
import type { Prompt, Reply } from '../models/prompt';
import { masked } from '../secrets/stand-ins';
import type { State, Unsaved } from '../storage/conversation';
import type { Asked } from '../versions/same-question';
import { remember } from './history';
import { noticeIn } from './notices';
import type { Runner } from './runner';
import type { UserMessage } from './user-message';
import type { Voice } from './voice';

/** The most of a variable that a message shows, or that a model gets as its input. */
const MAX_SHOWN = 32_000;

type WithoutNode<Entry> = Entry extends unknown ? Omit<Entry, 'nodeId'> : never;

export interface Turn {
  readonly agent: Agent;
  readonly state: State;
  readonly unsaved: Unsaved;
  readonly visitor: VisitorView;
  readonly voice: Voice;
  readonly runner: Runner;
  /** The most of a result that a model sees. */
  readonly resultBytes: number;
  /** The answer to the card that waits. */
  readonly resume?: Resume;
  /** The visitor's message as it was typed, and its place in the transcript, unless a logout has left that. */
  readonly incoming?: UserMessage & { position?: number };
  /** The same with stand-ins for its secrets, until a node takes it. */
  unread?: string;
  /** What it answered, if that was in an older version. */
  askedBefore?: Asked;
  /** A new version has put the visitor at another question than the one that they were asked. */
  hasLostPlace?: boolean;
  /** The node whose run Wakil has refused, and would refuse again. */
  refusedAt?: string;
  /** A newer version is published. */
  readonly isOutdated: boolean;
  /** One that no branch handled. The stream ends with it. */
  failure?: Failure;
  /** The actions that a model may be offered: not the session's own, and not stopped ones. */
  offerable(ids: string[]): AgentCall[];
  /** The reply has no link that is not allowed. */
  ask(prompt: Prompt, onText: (delta: string) => void): Promise<Reply>;
  /** Goes on in a new conversation, which holds nothing of the visitor who left. */
  logOut(): Promise<void>;
  usePublished(): void;
  /** The latest, by their places in the transcript. */
  storedMessages(): Promise<Map<number, ChatMessage>>;
  debug(entry: WithoutNode<DebugEntry>): void;
}

/** How a node was left. `back` is to the last question, and `to` overrides the branch's own node. */
export type Exit = 'wait' | 'back' | 'restart' | { branch: Branch; to?: string; outputs?: JsonObject };

export const lookupIn =
  ({ state, visitor }: Turn): Lookup =>
  ({ key, node, output, path }) => {
    if (node === 'visitor') return visitor.loggedIn;
    return node === 'context' ? valueAt(visitor.visible, [output, ...path]) : (state.variables[key] ?? null);
  };

/** For a text that people or a model read. A result may have megabytes, which would be stored with every turn. */
export const shownIn =
  (turn: Turn, change = (text: string) => text): Lookup =>
  (variable) => {
    const value = lookupIn(turn)(variable);
    if (typeof value !== 'string' && stringifyJson(value).length <= MAX_SHOWN) return value;
    const text = typeof value === 'string' ? value : stringifyJson(value);
    return change(text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN).toWellFormed()}…` : text);
  };

/** The builder's Markdown holds, and a variable's value stays text. */
export function sayTemplate(turn: Turn, template: string | undefined): void {
  const text = fillText(template ?? '', shownIn(turn, masked));
  const markdown = fillMarkdown(template ?? '', shownIn(turn, masked));
  turn.voice.say(text, markdown === text ? undefined : { markdown });
  if (text.trim()) remember(turn.state.turns, { role: 'assistant', text });
}

/** What is said when a step fails. After a write, "try again" would have the visitor make it twice. */
export function apologyIn({ agent: { language }, state: { lastWrite } }: Turn): string {
  if (!lastWrite) return noticeIn(language, 'failed');
  if (lastWrite.isUnknown) return noticeIn(language, 'brokeOff');
  return noticeIn(language, 'stoppedAfterWrite').replace('{action}', () => lastWrite.name);
}

/** Takes the node's `onError`, or else tells the visitor and goes back to the last question. */
export function failed(
  turn: Turn,
  onError: string | undefined,
  error: Failure,
  told: string,
  more: JsonObject = {},
): Exit {
  if (onError)
    return { branch: 'onError', outputs: { error: error.message, errorCode: error.code, ...more } };
  turn.voice.say(told, { errorCode: error.code });
  return 'back';
}
