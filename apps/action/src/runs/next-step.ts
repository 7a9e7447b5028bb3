// The rules for what a run does next. Nothing here sends or stores.
import type { AgentCall } from '@wakil/agent-calls';
import type { Arg, Failure, Fault, VisitorLogin } from '@wakil/contracts';
import { type JsonObject, textOf } from '@wakil/json';
import { mockEnding } from '../chats/previews';
import { confirmationFor } from '../waiting/confirmation';
import { ended, isOverdue, lapsed, leftBehind, type RunRecord, waiting } from './run-record';
import type { Repeat } from './repeats';
import type { Visitor } from './visitors';
import { isLeftBehind } from './whose-run';

export interface Situation {
  target: AgentCall;
  visitor: Visitor;
  isStopped: boolean;
  /** For a write that has no yes yet. */
  repeat?: Repeat;
  loginForm: () => Arg[] | undefined;
  waitMs: number;
  /** Of an action that names none. */
  timeoutMs: number;
}

/** The run's next state, or that it is ready to be sent. */
export type Step = { next: RunRecord } | { send: RunRecord; login?: VisitorLogin };

/** Beyond a page action's timeout: for its task to reach the page. */
const CLAIM_MS = 2000;

const SESSION_EXPIRED: Failure = { code: 'session_expired', message: 'The session expired. Log in again.' };

/** Arguments that are not among the visitor's own. The fault does not list those, since they are context. */
export function notTheirs({ call }: AgentCall, args: JsonObject, { context }: VisitorLogin): Fault[] {
  return call.args.flatMap(({ name, inContext }) => {
    if (!inContext || args[name] === undefined) return [];
    const allowed = [context[inContext] ?? []].flat().map(textOf);
    const isTheirs = [args[name]].flat().every((value) => allowed.includes(textOf(value)));
    return isTheirs
      ? []
      : [{ path: `args.${name}`, message: `must be one of this visitor's own ${inContext}` }];
  });
}

function asVisitor(run: RunRecord, { target, visitor, loginForm, waitMs }: Situation): Step {
  const login = visitor?.login;
  const held = { ...run.held, loginId: login?.id };
  // A yes is given under one login, and for what had been typed by then.
  const keepsYes = login !== undefined && run.held.loginId === login.id;
  const bound = keepsYes
    ? { ...run, held }
    : { ...run, data: { ...run.data, confirmedBy: undefined }, held: { ...held, typed: undefined } };
  if (!login)
    return {
      next: waiting(bound, 'login', waitMs, {
        form: loginForm(),
        error: visitor?.expiredLoginId ? SESSION_EXPIRED : undefined,
      }),
    };

  const [fault] = notTheirs(target, run.held.args ?? {}, login);
  if (fault)
    return {
      next: ended(bound, {
        status: 'error',
        error: { code: 'invalid_arguments', message: `${fault.path}: ${fault.message}` },
      }),
    };

  const needed = (target.agent.context?.askable ?? []).filter(({ name }) =>
    target.call.needs.context.includes(name),
  );
  const valueOf = (field: Arg) =>
    bound.held.typed?.[field.name] ?? login.typed[field.name] ?? field.default ?? null;
  const form = needed.filter((field) => valueOf(field) === null);
  if (form.length) return { next: waiting(bound, 'context', waitMs, { form }) };
  const typed = Object.fromEntries(needed.map((field) => [field.name, valueOf(field)]));
  return { send: { ...bound, held: { ...bound.held, typed } }, login };
}

/** A new or waiting run goes as far as it can: to a login, to context, to its confirmation, to a page, or to the API. */
export function nextStep(run: RunRecord, situation: Situation): Step {
  const { target, visitor, isStopped, repeat, waitMs } = situation;
  if (isOverdue(run) && run.data.status === 'waiting') return { next: lapsed(run) };
  if (isLeftBehind(run, visitor)) return { next: leftBehind(run) };
  if (isStopped)
    return {
      next: ended(run, {
        status: 'error',
        error: {
          code: 'action_stopped',
          message: 'A builder stopped, removed or restricted the action, and it was not carried out.',
        },
      }),
    };

  const step: Step = target.action.private ? asVisitor(run, situation) : { send: run };
  if ('next' in step) return step;
  const send = repeat
    ? { ...step.send, held: { ...step.send.held, fingerprint: repeat.fingerprint } }
    : step.send;
  const confirmation = !send.data.confirmedBy && confirmationFor(target, run, repeat?.unknownAt);
  if (confirmation) return { next: waiting(send, 'confirmation', waitMs, { confirmation }) };
  const mocked = run.held.preview && mockEnding(run.held.preview, target);
  if (mocked) return { next: ended(send, mocked) };
  if (target.action.type !== 'page') return { send, login: step.login };
  return { next: waiting(send, 'page', (target.call.timeoutMs ?? situation.timeoutMs) + CLAIM_MS, {}) };
}
