import type { Cause, Named } from '../wording';

export const POLICY_FAULTS = {
  'policy.unknown_variable': ({ name, known }: { name: string; known: string[] }) =>
    `there is no "${name}" here; there are ${known.join(', ')}`,
  'policy.unknown_member': ({ name, known }: { name: string; known: string[] }) =>
    `there is no ${name}; ${known.length ? `there are ${known.join(', ')}` : 'none is declared'}`,
  'policy.context_needs_private': 'only a private action can read the context',
  'policy.hidden_context': ({ name }: { name: string }, named: Named) =>
    `a visitor's text may show only visible context; add "${name}" to ${named('context.visible')}`,
  'policy.whole_context': 'name a field of the context, like context.tier',
  'policy.sensitive_shown': ({ name }: { name: string }) => `"${name}" is sensitive, and is never shown`,
  'policy.wrong_literal': ({ name, type }: { name: string; type: string }) =>
    `the argument "${name}" is a ${type}, and is used here with another kind of value`,
  'policy.not_an_option': ({ name, options }: { name: string; options: string[] }) =>
    `the argument "${name}" is always one of ${options.join(', ')}`,
  'policy.bad_lookup_name':
    'must be letters, digits and _, and not a word that rules use, such as args or result',
  'policy.too_many_lookups': ({ max }: { max: number }) => `must have at most ${max} lookups`,
  'policy.lookup_circle': 'needs its own result, directly or through other lookups',
  'policy.no_such_action': ({ id }: { id: string }) => `the agent has no action "${id}"`,
  'policy.not_a_read': ({ id }: { id: string }) =>
    `"${id}" must only read: a GET or a knowledge action, with no confirmation, lookups, limits or approval`,
  'policy.read_is_private': ({ id }: { id: string }) =>
    `"${id}" is private, so this action must be private too`,
  'policy.missing_argument': ({ id, name }: { id: string; name: string }) =>
    `"${id}" needs the argument "${name}"`,
  'policy.same_id': 'is the id of another rule or limit of this action',
  'policy.limit_kind': (_: object, named: Named) =>
    `give ${named('count')}, or ${named('sum')} with ${named('limits.atMost')}`,
  'policy.limit_needs_account': (_: object, named: Named) =>
    `a limit counts by account, so make the action private, or say what it counts ${named('by')}`,
  'policy.settle_needs_write': 'only a write is settled',
  'policy.settle_needs_completed': 'say when the status action means that it is done',
  'policy.settle_needs_action': 'needs a status action to read',
  'policy.on_session_action':
    'an action that logs in, refreshes or logs out has no rules, limits, lookups, approval or settling',
  'policy.negative_amount': 'the amount is below zero',
  'policy.bad_key': 'it must be a text or a number, and not empty',
  'policy.no_account': (_: object, named: Named) =>
    `the login names no account; set ${named('context.accountArg')}, or say what the limit counts ${named('by')}`,
  'policy.lookup_failed': ({ cause }: { cause: Cause }) => `the lookup failed: ${cause}`,
  'policy.sample_result_needed': 'needs a sample of its result',
  'policy.both_hold': (_: object, named: Named) => `${named('completed')} and ${named('failed')} both hold`,
};
