import { type Agent, findAction, sendsWrite } from '@wakil/contracts';

/** A preview never really runs a write or a page function. */
export function isSimulated(agent: Agent, actionId: string): boolean {
  const action = findAction(agent, actionId);
  return !!action && (action.type === 'page' || sendsWrite(action));
}
