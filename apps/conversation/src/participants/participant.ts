import type { Agent, Caller, PreviewSetting, VisitorView } from '@wakil/contracts';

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
}
