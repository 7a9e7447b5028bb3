import { type Action, type Agent, contextFieldsOf } from '@wakil/contracts';
import { prepareCall, type PreparedCall } from '@wakil/http-call';
import { type PageCall, pageCallOf } from './page-call';
import { type SearchCall, searchCallOf } from './search-call';

/** Throws for an action that has faults. Finding the context's fields reads every action, so a caller that prepares many gives them. */
export function callOf(
  agent: Agent,
  action: Action,
  contextFields = contextFieldsOf(agent),
): PreparedCall | SearchCall | PageCall {
  if (action.type === 'http') return prepareCall(action, { contextFields });
  if (action.type === 'page') return pageCallOf(action);
  return action.lookup ? prepareCall(action.lookup, { contextFields: [] }) : searchCallOf(action);
}
