import { isWriteRequest } from '../calls/http-request';
import type { Action } from './actions';

/** Whether the action's request is a write. A live source is a lookup, which many APIs take as a POST. */
export function sendsWrite(action: Action): boolean {
  if (action.type === 'http') return isWriteRequest(action.request);
  const request = action.type === 'knowledge' ? action.lookup?.request : undefined;
  return !!request && isWriteRequest({ ...request, readOnly: true });
}

/** Whether a run waits for the visitor's yes. Every write to an API does unless told not to. */
export const asksFirst = (action: Action): boolean =>
  action.confirm?.enabled ?? (action.confirm !== undefined || sendsWrite(action));
