// One document for the two pages that an MCP client sends a person to.
import { showConsentPage } from './consent-page';
import { showRunPage } from './run-page';

if (location.pathname.startsWith('/oauth/')) showConsentPage();
else showRunPage();
