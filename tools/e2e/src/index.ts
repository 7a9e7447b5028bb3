// For the browser tests, which share a standalone server in the same way.
export * from './client';
export * from './conversations/scripted-model';
export * from './upstream';
export * from './bank';
export * from './mcp-client';
