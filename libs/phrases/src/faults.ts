import { ACCESS_FAULTS } from './faults/access';
import { AGENT_FAULTS } from './faults/agent';
import { ARGS_FAULTS } from './faults/args';
import { AUDIT_FAULTS } from './faults/audit';
import { BACKUP_FAULTS } from './faults/backup';
import { BODY_FAULTS } from './faults/body';
import { CALL_FAULTS } from './faults/call';
import { CHANNEL_FAULTS } from './faults/channel';
import { CHANNEL_SETUP_FAULTS } from './faults/channel-setup';
import { CONDITION_FAULTS } from './faults/condition';
import { CONNECTION_FAULTS } from './faults/connection';
import { CONTEXT_FAULTS } from './faults/context';
import { CONVERSATION_FAULTS } from './faults/conversation';
import { CREDENTIAL_FAULTS } from './faults/credential';
import { DOUBT_FAULTS } from './faults/doubt';
import { EXPRESSION_FAULTS } from './faults/expression';
import { FILE_FAULTS } from './faults/file';
import { FLOW_FAULTS } from './faults/flow';
import { FORMAT_FAULTS } from './faults/format';
import { GENERAL_FAULTS } from './faults/general';
import { HEADER_FAULTS } from './faults/header';
import { HOST_FAULTS } from './faults/host';
import { IMPORT_FAULTS } from './faults/import';
import { IMPORT_NOTE_FAULTS } from './faults/import-note';
import { IMPORT_SECRET_FAULTS } from './faults/import-secret';
import { JSON_FAULTS } from './faults/json';
import { KEY_FAULTS } from './faults/key';
import { LIMIT_FAULTS } from './faults/limit';
import { LINK_FAULTS } from './faults/link';
import { LOGIN_FAULTS } from './faults/login';
import { MCP_FAULTS } from './faults/mcp';
import { MODEL_FAULTS } from './faults/model';
import { OAUTH_FAULTS } from './faults/oauth';
import { PAGE_FAULTS } from './faults/page';
import { PLATFORM_FAULTS } from './faults/platform';
import { POLICY_FAULTS } from './faults/policy';
import { PUBLISHING_FAULTS } from './faults/publishing';
import { RECORDS_FAULTS } from './faults/records';
import { REFRESH_FAULTS } from './faults/refresh';
import { REPLY_FAULTS } from './faults/reply';
import { REQUEST_FAULTS } from './faults/request';
import { REVISION_FAULTS } from './faults/revision';
import { RUN_FAULTS } from './faults/run';
import { SEARCH_FAULTS } from './faults/search';
import { SECRET_FAULTS } from './faults/secret';
import { SERVICE_FAULTS } from './faults/service';
import { SESSION_FAULTS } from './faults/session';
import { SIGNING_FAULTS } from './faults/signing';
import { SITE_FAULTS } from './faults/site';
import { SOURCE_FAULTS } from './faults/source';
import { STAFF_FAULTS } from './faults/staff';
import { SUCCESS_FAULTS } from './faults/success';
import { SYNC_FAULTS } from './faults/sync';
import { TEAM_FAULTS } from './faults/team';
import { TEMPLATE_FAULTS } from './faults/template';
import { TOKEN_FAULTS } from './faults/token';
import { UNIMPORTABLE_FAULTS } from './faults/unimportable';
import { UNSENDABLE_FAULTS } from './faults/unsendable';
import { URL_FAULTS } from './faults/url';
import { VALUE_FAULTS } from './faults/value';
import { WEBHOOK_FAULTS } from './faults/webhook';
import { XML_FAULTS } from './faults/xml';

/**
 * Every fault's code and its English wording. A code starts with the name of its file. It is part of the API, so once
 * released it keeps its meaning and its parameters.
 */
export const FAULTS = {
  ...ACCESS_FAULTS,
  ...AGENT_FAULTS,
  ...ARGS_FAULTS,
  ...AUDIT_FAULTS,
  ...BACKUP_FAULTS,
  ...BODY_FAULTS,
  ...CALL_FAULTS,
  ...CHANNEL_FAULTS,
  ...CHANNEL_SETUP_FAULTS,
  ...CONDITION_FAULTS,
  ...CONNECTION_FAULTS,
  ...CONTEXT_FAULTS,
  ...CONVERSATION_FAULTS,
  ...CREDENTIAL_FAULTS,
  ...DOUBT_FAULTS,
  ...EXPRESSION_FAULTS,
  ...FILE_FAULTS,
  ...FLOW_FAULTS,
  ...FORMAT_FAULTS,
  ...GENERAL_FAULTS,
  ...HEADER_FAULTS,
  ...HOST_FAULTS,
  ...IMPORT_FAULTS,
  ...IMPORT_NOTE_FAULTS,
  ...IMPORT_SECRET_FAULTS,
  ...JSON_FAULTS,
  ...KEY_FAULTS,
  ...LIMIT_FAULTS,
  ...LINK_FAULTS,
  ...LOGIN_FAULTS,
  ...MCP_FAULTS,
  ...MODEL_FAULTS,
  ...OAUTH_FAULTS,
  ...PAGE_FAULTS,
  ...PLATFORM_FAULTS,
  ...POLICY_FAULTS,
  ...PUBLISHING_FAULTS,
  ...RECORDS_FAULTS,
  ...REFRESH_FAULTS,
  ...REPLY_FAULTS,
  ...REQUEST_FAULTS,
  ...REVISION_FAULTS,
  ...RUN_FAULTS,
  ...SEARCH_FAULTS,
  ...SECRET_FAULTS,
  ...SERVICE_FAULTS,
  ...SESSION_FAULTS,
  ...SIGNING_FAULTS,
  ...SITE_FAULTS,
  ...SOURCE_FAULTS,
  ...STAFF_FAULTS,
  ...SUCCESS_FAULTS,
  ...SYNC_FAULTS,
  ...TEAM_FAULTS,
  ...TEMPLATE_FAULTS,
  ...TOKEN_FAULTS,
  ...UNIMPORTABLE_FAULTS,
  ...UNSENDABLE_FAULTS,
  ...URL_FAULTS,
  ...VALUE_FAULTS,
  ...WEBHOOK_FAULTS,
  ...XML_FAULTS,
};

export type FaultWordings = typeof FAULTS;
