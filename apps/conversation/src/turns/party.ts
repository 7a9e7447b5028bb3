import type { Agent, Caller, PreviewSetting, VisitorView } from '@wakil/contracts';

/** Who a conversation is with: a session's visitor, or the mock one of a builder's preview. */
export interface Party {
  caller: Caller;
  agentId: string;
  sessionId?: string;
  view: VisitorView;
  preview?: PreviewSetting & { draft: Agent; digest: string };
}
