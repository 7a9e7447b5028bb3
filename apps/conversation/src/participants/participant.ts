import type { Agent, Caller, ChannelType, PreviewSetting, VisitorView } from '@wakil/contracts';
import type { ChatRef } from '../state/chat-ref';

export interface Preview extends PreviewSetting {
  draft: Agent;
  /** Changes whenever the draft would run differently. */
  digest: string;
}

/** Who a conversation is with: a session's visitor, or the mock one of a builder's preview. */
export interface Participant {
  caller: Caller;
  agentId: string;
  sessionId?: string;
  view: VisitorView;
  preview?: Preview;
  /** What the agent says is queued for this chat. */
  chat?: ChatRef;
}

/** Undefined on the web. */
export const channelOf = ({ chat, preview }: Participant): ChannelType | undefined =>
  chat?.type ?? preview?.channel;
