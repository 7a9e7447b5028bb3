// For other apps that draw a conversation, and bring their own transport.
export { formOf, resumeFor } from './chat/answers';
export { openLoginWindow } from './chat/login-window';
export { mintId } from './chat/visitor-session';
export { applyEvent } from './chat/apply-event';
export { readEvents } from './chat/read-events';
export { mountChat } from './view/mount';
export type { ChatActions, ChatView, FormOutcome } from './view/chat-view';
export { Refusal, requestJson } from './chat/request';
