import type { Cause, Named } from '../wording';

export const LOGIN_FAULTS = {
  'login.logged_out_meanwhile': 'The visitor logged out meanwhile. Log in again.',
  'login.too_many_at_once': 'Too many logins are under way at once. Try again.',
  'login.too_many_attempts': ({
    limit,
    outcome,
    per,
    minutes,
  }: {
    limit: number;
    outcome: string;
    per: string;
    minutes: number;
  }) => `The limit is ${limit} ${outcome} logins in 15 minutes for one ${per}. Try again in ${minutes} min.`,
  'login.not_set_up': (_: object, named: Named) =>
    `This agent has no login. Set ${named('context.loginAction')} and publish it.`,
  'login.second_step_due': ({ sessionId }: { sessionId: string }) =>
    `Send the second step's arguments to /v1/sessions/${sessionId}/verify.`,
  'login.no_second_step_due': 'No login waits for a second step. Log in first.',
  'login.refused': 'Check what was typed, and try again.',
  'login.token_elsewhere': ({ actionId }: { actionId: string }, named: Named) =>
    `The API gave a token, but not where the ${named('saveToContext')} of "${actionId}" looks for it. Test that action.`,
  'login.no_identity': (_: object, named: Named) =>
    `This agent takes no signed identity. Set ${named('context.identity')} and publish it.`,
  'login.no_key_set': (_: object, named: Named) => `The ${named('jwksUrl')} did not give a key set.`,
  'login.jwt_refused': ({ text }: { text: string }) => `The JWT was refused: ${text}`,
  'login.weak_signing_secret': ({ name, bytes }: { name: string; bytes: number }) =>
    `The secret "${name}" must be stored, and have at least ${bytes} bytes: a shorter one can be guessed from any JWT.`,
  'login.key_set_unreadable': ({ cause }: { cause: Cause }, named: Named) =>
    `The ${named('jwksUrl')} could not be read: ${cause}`,
  'login.jwt_without_subject': 'The JWT was refused: its "sub" claim is empty',
};
