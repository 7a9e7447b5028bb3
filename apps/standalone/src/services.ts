import { actionService } from '@wakil/action';
import { auditService } from '@wakil/audit';
import { configService } from '@wakil/config';
import { conversationService } from '@wakil/conversation';
import { knowledgeService } from '@wakil/knowledge';
import { sessionService } from '@wakil/session';

export const services = [
  configService,
  sessionService,
  actionService,
  knowledgeService,
  conversationService,
  auditService,
];
