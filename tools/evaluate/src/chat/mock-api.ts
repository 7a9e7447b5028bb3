import type { Teardown } from '@wakil/cluster';
import type { Arg, HttpAction } from '@wakil/contracts';
import type { JsonObject } from '@wakil/json';
import type { Call } from './call';
import { type Answer, listen } from './listen';

export interface MockAction extends Required<Pick<HttpAction, 'id' | 'name' | 'whenToUse'>> {
  args: Arg[];
  isWrite?: boolean;
}

export type MockApi = Awaited<ReturnType<typeof startMockApi>>;

/** Plays a company's API. Each action has its own path; a read's arguments are in the query, and a write's in the body. */
export async function startMockApi(
  actions: MockAction[],
  answer: (call: Call) => Answer,
  teardown: Teardown,
) {
  const origin = await listen(({ pathname, searchParams }, body) => {
    const args = body ? (JSON.parse(body) as JsonObject) : Object.fromEntries(searchParams);
    return answer({ action: pathname.slice(1), args });
  }, teardown);

  function httpAction({ isWrite, ...action }: MockAction): HttpAction {
    const url = `${origin}/${action.id}`;
    const query = action.args.map(({ name }) => `${name}={{args.${name}}}`).join('&') || undefined;
    return { ...action, type: 'http', request: isWrite ? { method: 'POST', url } : { url, query } };
  }
  return { origin, actions: actions.map(httpAction) };
}
