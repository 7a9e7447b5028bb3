import type { AgentCall } from '@wakil/agent-calls';
import type { VisitorLogin } from '@wakil/contracts';
import type { CallOutcome } from '@wakil/http-call';
import type { Refusal } from '@wakil/rules';
import type { Situation } from './before-sending';
import type { Ending, RunRecord, Visitor } from './run-record';

/** What the engine is to do with a run. */
export type Step = { run: RunRecord } & (
  | { kind: 'stop' } // It has ended or waits.
  | { kind: 'askSession' } // Learn who its visitor is now.
  | { kind: 'assess'; visitor: Visitor } // Gather its situation.
  | { kind: 'check'; situation: Situation; login?: VisitorLogin } // Make its lookups, and evaluate its policy.
  // Put this revision on record, unless another came first. `before` is what it was made of, if it takes shares.
  | { kind: 'save'; onceSaved?: Step; before?: RunRecord }
  | { kind: 'refresh'; login: VisitorLogin } // Have the visitor's token replaced.
  | { kind: 'send'; target: AgentCall; login?: VisitorLogin }
  | { kind: 'finish'; target: AgentCall; ending: Ending } // Put the outcome of its request on record.
  | { kind: 'follow'; afterMs: number } // Somebody else is moving it on: read it again.
);

/** What came of a step. */
export type StepResult = { run: RunRecord } & (
  | { kind: 'found'; isSentHere: boolean } // This is the run on record.
  | { kind: 'identified'; visitor: Visitor }
  | { kind: 'assessed'; situation: Situation }
  | { kind: 'saved'; onceSaved?: Step }
  | { kind: 'overtaken' }
  | { kind: 'overLimit'; refusal: Refusal }
  | { kind: 'lookupStale'; login: VisitorLogin } // The API turned a lookup away for its token.
  | { kind: 'notRefreshed'; reason: string }
  | { kind: 'answered'; target: AgentCall; login?: VisitorLogin; outcome: CallOutcome }
);
