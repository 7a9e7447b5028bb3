// One document for the pages that an MCP client or a chat sends a person to.
import { showChatPage } from './chat-page';
import { showConsentPage } from './consent-page';
import { showRunPage } from './run-page';

if (location.pathname.startsWith('/oauth/')) showConsentPage();
else if (location.pathname.startsWith('/v1/channels/')) showChatPage();
else showRunPage();
