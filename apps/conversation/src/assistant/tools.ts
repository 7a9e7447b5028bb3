import { argsSchema } from '@wakil/placeholders';
import type { AgentCall } from '@wakil/service';
import type { Tool } from '../models/prompt';

/** An action's id starts with a lower-case letter, so none can have this name. */
export const LOG_OUT: Tool = {
  name: 'Logout',
  description: 'Log the visitor out. Use it only when they ask to.',
  schema: argsSchema([]),
};

export const toolOf = ({ action, call }: AgentCall): Tool => ({
  name: action.id,
  description: [action.name, action.whenToUse].filter(Boolean).join(': '),
  schema: argsSchema(call.args),
});
