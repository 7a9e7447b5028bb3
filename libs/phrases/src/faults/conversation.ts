import type { Cause, Named } from '../wording';

export const CONVERSATION_FAULTS = {
  'conversation.message_not_text': 'must be text; Wakil takes no files',
  'conversation.message_too_long': ({ max }: { max: number }) =>
    `may have at most ${max} characters (WAKIL_MAX_MESSAGE_LENGTH)`,
  'conversation.needs_session': 'A conversation needs a session token. Open one with POST /v1/sessions.',
  'conversation.card_waits_for_page': 'This card waits for the result of a page function, not for a yes.',
  'conversation.secret_gone': ({ standIn }: { standIn: string }) =>
    `${standIn} stands for a value that is no longer held. The visitor must give it again.`,
  'conversation.secret_exposed': ({ standIn }: { standIn: string }, named: Named) =>
    `${standIn} stands for a secret, which only an argument that is marked ${named('sensitive')} can take.`,
  'conversation.ungrounded': ({ actionId, names }: { actionId: string; names: string }) =>
    `"${actionId}" was not sent, since the model made up its ${names}.`,
  'conversation.ungrounded_values': ({ cause, values }: { cause: Cause; values: string[] }) =>
    `${cause} It passed ${values.map((value) => `"${value}"`).join(', ')}, which is not from the visitor, a result, the visible context or the agent's texts.`,
  'conversation.masked_arg': (_: object, named: Named) =>
    `is a value that was masked in an earlier result. To pass it on, the builder must pick it by name in the ${named('fields')} of the action that gave it`,
  'conversation.taken_by_other': ({ operator }: { operator: string }, named: Named) =>
    `Another operator (${operator}) has this conversation. Take it over first, with ${named('force')}.`,
  'conversation.visitor_left':
    'The visitor has logged out or their session has ended, so nothing reaches them any more.',
  'conversation.said_since': 'Something has been said since you last read the conversation. Read it first.',
  'conversation.card_not_seen': 'A card waits that this message would cancel. Show it to the visitor first.',
  'conversation.too_many_watchers': ({ limit }: { limit: number }) =>
    `A session may follow changes over ${limit} connections at once. Close one first.`,
  'conversation.no_such_answer': "is not one of the agent's or an operator's messages in this conversation",
  'conversation.nothing_to_test':
    'The visitor did nothing in this conversation, so a test of it would have no step.',
  'conversation.turn_under_way': 'Another turn of this conversation is still under way. Try again.',
  'conversation.taken_over': 'Another turn has taken the conversation over.',
  'conversation.bad_search': 'must be a text of 1 to 1,000 characters, percent-encoded as in a URL',
  'conversation.bad_account': 'must be a name of 1 to 1,000 characters, percent-encoded as in a URL',
  'conversation.transcript_not_found': 'There is no such transcript. It may have been erased.',
};
