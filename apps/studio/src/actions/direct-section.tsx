import { Switch } from '@mantine/core';
import { type Action, sessionActionIds } from '@wakil/contracts';
import { Section } from '../controls/page';
import { useDraft } from '../draft/use-draft';
import type { Field } from '../forms/field';
import { phrases } from '../language/language';

const TITLE = phrases.actions.direct;

export function DirectSection({ action }: { action: Field<Action> }) {
  const agent = useDraft().agent.value;
  const direct = action.at('direct');
  if ((!agent.flow || sessionActionIds(agent).includes(action.value.id)) && !direct.error) return null;
  return (
    <Section
      title={TITLE}
      about={phrases.actions.directHint}
      control={
        <Switch
          aria-label={TITLE}
          data-path={direct.path}
          error={direct.error}
          checked={!!direct.value}
          onChange={() => direct.set(direct.value ? undefined : true)}
        />
      }
    />
  );
}
