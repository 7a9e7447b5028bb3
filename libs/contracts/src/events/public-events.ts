import type { Shape } from '../shapes/shape';
import { ConfigData, ConversationData, RunData, SessionData, SyncData } from './event-data';
import type { NewEvent, PUBLIC_STREAMS } from './events';

/** What the AsyncAPI document says of each public event. A type that is missing here does not compile. */
export const PUBLIC_EVENTS: {
  [S in (typeof PUBLIC_STREAMS)[number]]: {
    key: string;
    data: Shape<NewEvent<S>['data']>;
    types: Record<NewEvent<S>['type'], string>;
  };
} = {
  runs: {
    key: "The run's id",
    data: RunData,
    types: {
      'wakil.run.waiting': 'The run waits for what waitingFor names',
      'wakil.run.running': 'The run is on record, and its request is about to leave',
      'wakil.run.completed': 'The run ended well',
      'wakil.run.error': 'The run ended with an error',
      'wakil.run.timeout': 'The API or the visitor did not answer in time',
      'wakil.run.cancelled': 'The run was not carried out',
    },
  },
  sessions: {
    key: "The session's id",
    data: SessionData,
    types: {
      'wakil.session.opened': 'A session was opened',
      'wakil.session.logged_in': 'The visitor logged in',
      'wakil.session.login_failed': 'A login was refused',
      'wakil.session.granted': 'The visitor let an MCP client use the session',
      'wakil.session.context_typed': 'The visitor gave askable context',
      'wakil.session.refreshed': "The visitor's token was refreshed",
      'wakil.session.refresh_failed': "The visitor's token could not be refreshed",
      'wakil.session.expired': 'The login ended by itself',
      'wakil.session.logged_out': 'The visitor logged out, or another logged in',
      'wakil.session.revoked': 'The session and its token were revoked',
      'wakil.session.erased': 'A visitor of the session was erased. Erase what you keep of them too',
    },
  },
  syncs: {
    key: "The sync's id",
    data: SyncData,
    types: {
      'wakil.sync.running': 'A sync began',
      'wakil.sync.completed': 'A sync ended well',
      'wakil.sync.error': 'A sync ended with an error',
    },
  },
  conversations: {
    key: "The conversation's id",
    data: ConversationData,
    types: {
      'wakil.conversation.started': 'A conversation began',
      'wakil.conversation.turn_taken': 'The agent took a turn',
      'wakil.conversation.unanswered': 'The agent had no answer',
      'wakil.conversation.handed_off': 'The conversation was handed to a person',
      'wakil.conversation.taken': 'An operator took the conversation',
      'wakil.conversation.operator_wrote': 'An operator wrote to the visitor',
      'wakil.conversation.noted': 'An operator left a note',
      'wakil.conversation.handoff_missed': 'Nobody came in time, and the agent went on',
      'wakil.conversation.resolved': 'An operator gave the conversation back',
      'wakil.conversation.rated':
        'The visitor rated an answer. It replaces any earlier rating of that message',
      'wakil.conversation.model_failed': 'A model gave no usable answer',
      'wakil.conversation.id_refused': 'A model made an id up, so its call was not sent',
      'wakil.conversation.node_failed': "A node's text could not be filled, or its condition not evaluated",
      'wakil.conversation.undelivered':
        'A message to LINE or WhatsApp has failed, or is held until the visitor writes',
      'wakil.conversation.resent': 'An operator had an undelivered message sent again',
      'wakil.conversation.dismissed': 'An operator gave up an undelivered message',
      'wakil.conversation.ended': 'The conversation ended',
    },
  },
  config: {
    key: 'The kind and id, as agent/shop',
    data: ConfigData,
    types: {
      'wakil.config.saved': 'Something was created or changed',
      'wakil.config.published': 'A version of an agent was published',
      'wakil.config.publish_requested': 'A publication or a rollback waits for a second person',
      'wakil.config.publish_approved': 'A second person approved it',
      'wakil.config.publish_rejected': 'It was rejected or withdrawn',
      'wakil.config.stopped': 'An action was stopped, or a webhook was paused or disabled',
      'wakil.config.resumed': 'An action or a webhook was resumed',
      'wakil.config.tested': 'A builder sent a Test call, or an admin tested a webhook',
      'wakil.config.rotated': 'A webhook was given a new secret',
      'wakil.config.replayed': "A webhook's deliveries were replayed",
      'wakil.config.deleted': 'Something was deleted',
      'wakil.config.signed_in': 'A member of staff signed in',
      'wakil.config.signed_out': 'A member of staff signed out',
    },
  },
};
