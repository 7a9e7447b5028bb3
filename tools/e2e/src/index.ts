// For the browser tests, which share a standalone server in the same way.
export * from './harness/clients/chat';
export * from './harness/clients/client';
export * from './harness/stand-ins/chat-model';
export * from './harness/stand-ins/upstream';
export * from './harness/stand-ins/bank';
export * from './harness/clients/mcp';
export * from './harness/clients/mcp-oauth';
export * from './harness/setup/data-folder';
export * from './harness/stand-ins/oauth-provider';
export * from './harness/stand-ins/messengers/messenger';
export * from './harness/stand-ins/messengers/channels';
export * from './manual/pages';
