import { type Action, asksFirst, type Lookup } from '@wakil/contracts';
import { useSources } from '../api/lists';

/** The rule, for a draft's actions: publishing gives one that lists a live source that source's request. */
export function useAsksFirst(): (action: Action) => boolean {
  const { data: sources } = useSources();
  return (action) => {
    if (action.type !== 'knowledge') return asksFirst(action);
    const lookup = sources?.find(({ id, live }) => live && id === action.sources[0]);
    return asksFirst({ ...action, lookup: lookup as Lookup | undefined });
  };
}
