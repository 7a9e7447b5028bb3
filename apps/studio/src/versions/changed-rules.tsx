import type { Draft } from '../draft/use-draft';
import { phrases } from '../language/language';
import { ReplaySection } from '../policy/replay-section';
import { useDiff } from './changes';

/** Offers to try on the log each action whose rules or lookups publishing would change. */
export function ChangedRules({ draft }: { draft: Draft }) {
  const paths = useDiff(draft.id).data?.differences.map(({ path }) => path) ?? [];
  const isChanged = (id: string) =>
    paths.some((path) => /^actions\[(.+?)\]\.(rules|lookups)/.exec(path)?.[1] === id);
  return draft.agent.value.actions
    ?.filter(({ id, rules }) => rules && isChanged(id))
    .map((action) => (
      <ReplaySection
        key={action.id}
        draft={draft}
        action={action}
        title={`${phrases.replay.title}: ${action.name}`}
      />
    ));
}
