import { Switch } from '@mantine/core';
import { type Action, sessionActionIds } from '@wakil/contracts';
import { useDraft } from '../agents/use-draft';
import type { Field } from '../forms/field';
import { t } from '../language/language';
import { Section } from '../shell/page';

const TITLE = t('Start outside the flow', 'Mulai di luar alur', 'フロー外からの実行');

export function DirectSection({ action }: { action: Field<Action> }) {
  const agent = useDraft().agent.value;
  const direct = action.at('direct');
  if (!agent.flow || sessionActionIds(agent).includes(action.value.id)) return null;
  return (
    <Section
      title={TITLE}
      about={t(
        "A visitor may also start it by the API or over MCP, with values of their own and without the flow's checks.",
        'Pengunjung juga dapat memulainya lewat API atau MCP, dengan nilai mereka sendiri dan tanpa pemeriksaan alur.',
        '訪問者がAPIやMCPから、フローの条件を通らずに任意の値で実行できるようになります。',
      )}
      control={
        <Switch
          aria-label={TITLE}
          checked={!!direct.value}
          onChange={() => direct.set(direct.value ? undefined : true)}
        />
      }
    />
  );
}
