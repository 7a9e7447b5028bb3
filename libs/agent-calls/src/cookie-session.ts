import { type Action, type Agent, type Renewal, sessionActionIds } from '@wakil/contracts';
import {
  type CallInput,
  type CallOutcome,
  findBeside,
  headerNamedBy,
  namesCsrfToken,
} from '@wakil/http-call';
import type { JsonObject } from '@wakil/json';

/** An action that is not private is the same for every visitor, so it has none of their cookies. */
export function cookieUseOf(agent: Agent, { id, private: isPrivate }: Action): CallInput['usesCookies'] {
  if (!agent.context?.cookies) return undefined;
  if (id !== agent.context.refreshAction && sessionActionIds(agent).includes(id)) return 'login';
  return isPrivate || id === agent.context.refreshAction ? 'member' : undefined;
}

const originOf = (action: Action) => action.type === 'http' && URL.parse(action.request.url)?.origin;

/** The CSRF tokens that the login read from a header, and that this reply from the same origin has anew. */
function renewedTokens(
  agent: Agent,
  action: Action,
  { headers }: CallOutcome,
  context: JsonObject,
): JsonObject {
  const saved = (agent.actions ?? []).flatMap((saver) =>
    saver.saveToContext && originOf(saver) === originOf(action) ? Object.entries(saver.saveToContext) : [],
  );
  return Object.fromEntries(
    saved.flatMap(([field, path]) => {
      const token = namesCsrfToken(headerNamedBy(path) ?? '') && findBeside(path, null, headers);
      // SAP answers "Required" in that header.
      return token && token !== context[field] && !/^required$/i.test(token) ? [[field, token]] : [];
    }),
  );
}

/** What a reply has replaced of the visitor's cookie session, if anything. */
export function renewalIn(
  agent: Agent,
  action: Action,
  outcome: CallOutcome,
  context: JsonObject,
): Renewal | undefined {
  const { cookies } = outcome;
  if (!cookies) return undefined;
  const fields = renewedTokens(agent, action, outcome, context);
  return cookies.length || Object.keys(fields).length ? { cookies, fields } : undefined;
}
