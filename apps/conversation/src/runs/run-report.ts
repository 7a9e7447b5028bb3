import type { AgentCall } from '@wakil/agent-calls';
import type { ChatRun } from '@wakil/contracts';
import type { MadeUp } from '../grounding/made-up-ids';
import type { SecretFault } from '../secrets/secret-args';

/** How a run stands. One that was refused before it was made has revision 0. */
export interface RunReport {
  run: ChatRun;
  target: AgentCall;
  /** Why it was not started, if a secret was the reason. */
  secretFault?: SecretFault;
  /** The arguments that a model made up, if those were the reason. */
  madeUp?: MadeUp;
}

/** It is still open, and the conversation goes on without it. */
export const isDeferred = ({ status, deferred }: ChatRun): boolean => status === 'waiting' && !!deferred;

/** The conversation waits at its card. */
export const holdsConversation = ({ status, deferred }: ChatRun): boolean =>
  status === 'waiting' && !deferred;

/** More may yet be learnt of it. */
export const isOpen = ({ status, outcomeUnknown, accepted }: ChatRun): boolean =>
  status === 'waiting' || !!(outcomeUnknown ?? accepted);
