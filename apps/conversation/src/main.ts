import { runAlone } from '@wakil/service';
import { conversationService } from './index';

await runAlone(conversationService);
