// What a node has to work with. Nothing here knows Nest or the database.
import type { Agent, DebugEntry, Failure, Resume, VisitorView } from '@wakil/contracts';
import { type Branch, fillMarkdown, fillText, type Lookup, valueAt } from '@wakil/flow';
import type { JsonObject } from '@wakil/json';
import type { AgentCall } from '@wakil/service';
import type { Prompt, Reply } from '../models/prompt';
import type { State, Unsaved } from '../storage/conversation';
import { remember } from './history';
import type { Runner } from './runner';
import type { Voice } from './voice';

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
  /** The visitor's message, until a node takes it. */
  unread?: string;
  /** One that no branch handled. The stream ends with it. */
  failure?: Failure;
  /** The actions that a model may be offered: not the session's own, and not stopped ones. */
  offerable(ids: string[]): AgentCall[];
  ask(prompt: Prompt, onText: (delta: string) => void): Promise<Reply>;
  /** Goes on in a new conversation, which holds nothing of the visitor who left. */
  logOut(): Promise<void>;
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

/** The builder's Markdown holds, and a variable's value stays text. */
export function sayTemplate(turn: Turn, template: string | undefined): void {
  const text = fillText(template ?? '', lookupIn(turn));
  const markdown = fillMarkdown(template ?? '', lookupIn(turn));
  turn.voice.say(text, markdown === text ? undefined : { markdown });
  if (text.trim()) remember(turn.state.turns, { role: 'assistant', text });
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
