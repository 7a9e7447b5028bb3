import type { Cause, Named } from '../wording';

export const RUN_FAULTS = {
  'run.no_such_action': ({ actionId }: { actionId: string }) =>
    `the published agent has no action "${actionId}"`,
  'run.action_stopped': ({ actionId }: { actionId: string }) =>
    `The action "${actionId}" is stopped until a builder resumes it.`,
  'run.visitor_left': 'The visitor has left the session.',
  'run.bad_idempotency_key': 'must be 1 to 255 printable ASCII characters',
  'run.idempotency_key_reused': 'Send the same body again, or use a new Idempotency-Key.',
  'run.not_own_agent': "a session token runs only its own agent's actions",
  'run.not_own_session': 'a session token acts only for its own session',
  'run.session_action': 'this action runs only through /v1/sessions',
  'run.not_direct': (_: object, named: Named) =>
    `this agent has a flow, so a session token starts the action through the conversation, unless it has ${named('direct: true')}`,
  'run.other_agents_session': "this is another agent's session",
  'run.waits_for_other': ({ waitingFor }: { waitingFor: string }) =>
    `The run waits for ${waitingFor}, not for a confirmation.`,
  'run.not_for_approval': ({ state }: { state: string }) =>
    `The run waits for ${state}, not for an approval.`,
  'run.not_for_settling': ({ state }: { state: string }) =>
    `Only a write whose outcome is open can be settled, and this run is ${state}.`,
  'run.only_operators': 'Only an operator decides this. A builder can in their own preview.',
  'run.rejected': 'An operator rejected it, and it was not carried out.',
  'run.not_approved_in_time': 'Nobody approved it in time, and it was not carried out.',
  'run.unsettled':
    'The API has not said how it ended. It may have taken effect: check before sending it again.',
  'run.settled_as_failed': 'It did not go through.',
  'run.no_such_session': 'there is no such session',
  'run.not_found': 'There is no such run.',
  'run.session_expired': 'The session expired. Log in again.',
  'run.logged_out': 'The visitor logged out, and it was not carried out.',
  'run.action_withdrawn': 'A builder stopped, removed or restricted the action, and it was not carried out.',
  'run.token_rejected': 'The API refused a token that was just refreshed.',
  'run.refresh_failed': ({ text }: { text: string }) =>
    `The visitor's token could not be refreshed: ${text}. Nothing was changed; try again.`,
  'run.not_own_value': ({ field }: { field: string }) => `must be one of this visitor's own ${field}`,
  'run.may_have_been_sent': 'It may have been sent since then: check before sending it again.',
  'run.start_again': 'Start it again.',
  'run.restored': ({ advice }: { advice: Cause }) =>
    `Wakil was restored from a backup in which the run had not ended. ${advice}`,
  'run.may_have_taken_effect': 'The request may have taken effect: check before sending it again.',
  'run.interrupted': ({ advice }: { advice: Cause }) => `Wakil stopped before the API answered. ${advice}`,
  'run.waited_too_long':
    'The run waited too long (WAKIL_MAX_WAIT_MS), and was not carried out. Start it again.',
  'run.action_removed': ({ actionId }: { actionId: string }) => `The action "${actionId}" was removed.`,
};
