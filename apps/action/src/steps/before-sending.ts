// What a new or waiting run needs before it may be sent, in the order in which it is asked for.
import type { AgentCall } from '@wakil/agent-calls';
import { type Arg, toFailure, type VisitorLogin } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { confirmationFor } from './confirmation';
import { notTheirs } from './own-values';
import { mockEnding } from './previews';
import { endedByRestore, wasRestored } from './restores';
import { ended, isOverdue, type RunRecord, type Visitor } from './run-record';
import { timedOut } from './timed-out';
import { waitFor, type WaitLimits } from './waits';
import { isLeftBehind } from './whose-run';

/** A write that repeats one whose outcome is unknown could take effect twice. */
export interface Repeat {
  /** The same for the same write by the same person. */
  fingerprint: string;
  /** When they last began it with an unknown outcome, in epoch milliseconds. */
  unknownAt?: number;
}

/** All that decides whether a run may be sent now, besides the run itself. */
export interface Situation {
  target: AgentCall;
  visitor: Visitor;
  isWithdrawn: boolean;
  /** For a write that has no yes yet. */
  repeat?: Repeat;
  loginForm: () => Arg[] | undefined;
  limits: WaitLimits;
}

/** The run as it waits or has ended, or as it may be sent. */
type Verdict = { next: RunRecord } | { ready: RunRecord; login?: VisitorLogin };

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
  const { target, visitor, loginForm } = situation;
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

  const needed = (target.agent.context?.askable ?? []).filter(({ name }) =>
    target.call.needs.context.includes(name),
  );
  const valueOf = (field: Arg) =>
    run.internal.typed?.[field.name] ?? login.typed[field.name] ?? field.default ?? null;
  const form = needed.filter((field) => valueOf(field) === null);
  if (form.length) return { next: waitFor('context', run, situation, { form }) };
  const typed = Object.fromEntries(needed.map((field) => [field.name, valueOf(field)]));
  return { ready: { ...run, internal: { ...run.internal, typed } }, login };
}

/** Takes a run as far as it can go: to a login, to context, to its confirmation, to a page, or to the API. */
export function beforeSending(run: RunRecord, situation: Situation): Verdict {
  const { target, visitor, isWithdrawn, repeat } = situation;
  if (wasRestored(run)) return { next: endedByRestore(run, target) };
  if (isOverdue(run) && run.data.status === 'waiting') return { next: timedOut(run) };
  if (isLeftBehind(run, visitor)) return { next: ended(run, { status: 'cancelled', error: LOGGED_OUT }) };
  if (isWithdrawn) return { next: ended(run, { status: 'error', error: WITHDRAWN }) };

  const verdict: Verdict = target.action.private ? asVisitor(run, situation) : { ready: run };
  if ('next' in verdict) return verdict;
  const ready = repeat
    ? { ...verdict.ready, internal: { ...verdict.ready.internal, fingerprint: repeat.fingerprint } }
    : verdict.ready;
  const confirmation = !ready.data.confirmedBy && confirmationFor(target, run, repeat?.unknownAt);
  if (confirmation) return { next: waitFor('confirmation', ready, situation, { confirmation }) };
  const mocked = run.internal.preview && mockEnding(run.internal.preview, target);
  if (mocked) return { next: ended(ready, mocked) };
  if (target.action.type === 'page') return { next: waitFor('page', ready, situation) };
  return { ready, login: verdict.login };
}
