import { type Fault, faultAt, faultsAt, type Source } from '@wakil/contracts';
import { checkCall, type CheckScope, pathFault } from '@wakil/http-call';
import { because } from '@wakil/phrases';
import { parseRequest } from '@wakil/placeholders';
import { nextRefresh } from '../storage/refresh';

export function sourceFaults(source: Source, scope: Pick<CheckScope, 'secretHosts' | 'settings'>): Fault[] {
  const { request, args = [], success, records, pagination, refresh } = source;
  const { placeholders } = parseRequest(request, { args, contextFields: [], private: false });
  const ofContext = placeholders
    .filter((placeholder) => placeholder.source === 'context')
    .map(({ name, path }) => faultAt(path, because('source.uses_context_field', { name })));
  // What checkCall says of those placeholders is advice for an action.
  const ofCall = checkCall({ request, args, success }, { ...scope, contextFields: [] }).filter(
    (fault) => !ofContext.some(({ path }) => path === fault.path),
  );
  const faults = [...ofContext, ...ofCall];
  args.forEach(({ inContext }, index) => {
    if (inContext) faults.push(faultAt(`args[${index}].inContext`, because('source.uses_context')));
  });

  const checkPath = (path: string, written?: string) => {
    if (written) faults.push(...faultsAt(path, pathFault(written)));
  };
  for (const name of ['path', 'id', 'title', 'text', 'url'] as const)
    checkPath(`records.${name}`, records?.[name]);
  if (pagination && 'path' in pagination) checkPath('pagination.path', pagination.path);
  if (refresh && !nextRefresh(refresh, new Date()))
    faults.push(faultAt('refresh', because('source.bad_refresh')));
  return faults;
}
