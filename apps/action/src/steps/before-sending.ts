// What a new or waiting run needs before it may be sent, in the order in which it is asked for.
import type { AgentCall } from '@wakil/agent-calls';
import { type Arg, toFailure, type VisitorLogin } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { confirmationFor, type Repeat } from './confirmation';
import { notTheirs } from './own-values';
import { mockEnding } from './previews';
import { afterRestore, wasRestored } from './restores';
import { ended, isOverdue, type RunRecord, type Visitor } from './run-record';
import { concluded, withAccepted } from './settling';
import { timedOut } from './timed-out';
import { type Evaluation, underPolicy } from './under-policy';
import { waitFor, type WaitLimits } from './waits';
import { isLeftBehind } from './whose-run';

/** All that decides whether a run may be sent now, besides the run itself. */
export interface Situation {
  target: AgentCall;
  visitor: Visitor;
  /** The agent's, when this was gathered. */
  publishedVersion?: number;
  isWithdrawn: boolean;
  /** For a write that has no yes yet. */
  repeat?: Repeat;
  loginForm: () => Arg[] | undefined;
  limits: WaitLimits;
  /** The context fields that the policy and its reads need. */
  policyNeeds?: string[];
  /** Of the policy, once it has been made. */
  evaluation?: Evaluation;
}

/** The run as it waits or has ended, or as it may be sent. With `mustCheck`, its policy is to be evaluated first. */
type Verdict =
  { next: RunRecord; before?: RunRecord } | { ready: RunRecord; login?: VisitorLogin; mustCheck?: boolean };

const SESSION_EXPIRED = toFailure('session_expired', because('run.session_expired'));
const LOGGED_OUT = toFailure('logged_out', because('run.logged_out'));
const WITHDRAWN = toFailure('action_stopped', because('run.action_withdrawn'));

/** A yes is given under one login, and for what had been typed by then. Under another login, both are dropped. */
function underLogin(run: RunRecord, login: VisitorLogin | undefined): RunRecord {
  if (login && run.internal.loginId === login.id) return run;
  return {
    ...run,
    data: { ...run.data, confirmedBy: undefined },
    internal: { ...run.internal, loginId: login?.id, typed: undefined },
  };
}

/** A private run needs a login, arguments that are the visitor's own, and the context that they can type. */
function asVisitor(given: RunRecord, situation: Situation): Verdict {
  const { target, visitor, loginForm, policyNeeds } = situation;
  const login = visitor?.login;
  const run = underLogin(given, login);
  if (!login) {
    const error = visitor?.expiredLoginId ? SESSION_EXPIRED : undefined;
    return { next: waitFor('login', run, situation, { form: loginForm(), error }) };
  }

  const [fault] = notTheirs(target, run.internal.args ?? {}, login);
  if (fault)
    return {
      next: ended(run, {
        status: 'error',
        error: toFailure(
          'invalid_arguments',
          because('general.at_path', { path: fault.path, cause: fault.reason }),
        ),
      }),
    };

  const needed = (target.agent.context?.askable ?? []).filter(
    ({ name }) => target.call.needs.context.includes(name) || policyNeeds?.includes(name),
  );
  const valueOf = (field: Arg) =>
    run.internal.typed?.[field.name] ?? login.typed[field.name] ?? field.default ?? null;
  const form = needed.filter((field) => valueOf(field) === null);
  if (form.length) return { next: waitFor('context', run, situation, { form }) };
  const typed = Object.fromEntries(needed.map((field) => [field.name, valueOf(field)]));
  return { ready: { ...run, internal: { ...run.internal, typed } }, login };
}

/** Whether the visitor still has the run's card or task before them. Its lookups are not made again meanwhile. */
const isWithVisitor = ({ data, internal }: RunRecord, ready: RunRecord) =>
  internal.loginId === ready.internal.loginId &&
  (data.waitingFor === 'page' || (data.waitingFor === 'confirmation' && !ready.data.confirmedBy));

/** For a run whose visitor is known: the policy, the yes, the approval. */
function withConsent(given: RunRecord, situation: Situation, login?: VisitorLogin): Verdict {
  const { target, repeat, evaluation } = situation;
  const checked = target.policy && evaluation && underPolicy(given, target.policy, evaluation);
  if (checked && 'refused' in checked) return { next: checked.refused };
  const run = checked?.ready ?? given;
  const confirmation = !run.data.confirmedBy && confirmationFor(target, run, repeat, checked?.remarks);
  if (confirmation) return { next: waitFor('confirmation', run, situation, { confirmation }) };
  if (checked?.remarks.needsApproval) return { next: waitFor('approval', run, situation), before: run };
  const mocked = run.internal.preview && mockEnding(run.internal.preview, target);
  if (mocked) return { next: concluded(run, withAccepted(run, target, mocked, login?.context)) };
  if (target.action.type === 'page') return { next: waitFor('page', run, situation), before: run };
  return { ready: run, login };
}

/** Takes a run as far as it can go: to a login, to context, to its yes, to an approval, to a page, or to the API. */
export function beforeSending(run: RunRecord, situation: Situation): Verdict {
  const { target, visitor, isWithdrawn, repeat, evaluation } = situation;
  const { waitingFor, approvedBy } = run.data;
  if (wasRestored(run)) return { next: afterRestore(run, target) };
  if (isOverdue(run) && waitingFor) return { next: timedOut(run) };
  // It has been sent, and nothing takes that back.
  if (waitingFor === 'result') return { next: run };
  if (isLeftBehind(run, visitor)) return { next: ended(run, { status: 'cancelled', error: LOGGED_OUT }) };
  if (isWithdrawn) return { next: ended(run, { status: 'error', error: WITHDRAWN }) };
  if (waitingFor === 'approval' && !approvedBy) return { next: run };

  const verdict: Verdict = target.action.private ? asVisitor(run, situation) : { ready: run };
  if ('next' in verdict) return verdict;
  const { login } = verdict;
  const ready = repeat
    ? { ...verdict.ready, internal: { ...verdict.ready.internal, fingerprint: repeat.fingerprint } }
    : verdict.ready;
  if (!target.policy || evaluation) return withConsent(ready, situation, login);
  return isWithVisitor(run, ready) ? { next: run } : { ready, login, mustCheck: true };
}
