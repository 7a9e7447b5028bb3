import { showHelp } from './help.js';

await showHelp('/bank/faq');
