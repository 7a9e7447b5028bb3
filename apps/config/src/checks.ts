// For `wakil validate`, which would take several times as long if it loaded the service.
export { repeatedIds } from './agents/action-ids';
export { checkAgent } from './agents/check-agent';
export { sourceIdsOf } from './agents/knowledge-actions';
export { channelWarnings } from './channels/channel-warnings';
