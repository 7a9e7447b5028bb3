import {
  type Fault,
  faultAt,
  faultIf,
  faultsAt,
  type HttpRequest,
  type Source,
  type SourceFile,
} from '@wakil/contracts';
import { checkCall, type CheckScope, pathFault } from '@wakil/http-call';
import { because } from '@wakil/phrases';
import { parseRequest } from '@wakil/placeholders';
import { nextRefresh } from '../storage/refresh';

type Scope = Pick<CheckScope, 'secretHosts' | 'settings'>;

const OF_REQUESTS = ['args', 'success', 'pagination', 'refresh'] as const;

const fileFaults = ({ link }: SourceFile, source: Source): Fault[] => [
  ...OF_REQUESTS.flatMap((name) => faultIf(source[name], name, because('file.not_used'))),
  ...faultIf(
    link && !/^https?:$/.test(URL.parse(link)?.protocol ?? ''),
    'file.link',
    because('file.bad_link'),
  ),
];

function requestFaults(request: HttpRequest, { args = [], success }: Source, scope: Scope): Fault[] {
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
  return faults;
}

export function sourceFaults(source: Source, scope: Scope): Fault[] {
  const { request, file, records, pagination, refresh } = source;
  const faults = [
    ...faultIf(!request === !file, 'request', because('file.or_request')),
    ...(request ? requestFaults(request, source, scope) : file ? fileFaults(file, source) : []),
  ];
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
