import { Anchor, Badge, Group, Input, Stack } from '@mantine/core';
import type { HttpAction, KnowledgeAction, PageAction } from '@wakil/contracts';
import { ArrowLeft, Zap } from 'lucide-react';
import { Link, useParams } from 'react-router';
import { useDraft } from '../agents/use-draft';
import { type Field, itemsOf } from '../forms/field';
import { TextField } from '../forms/inputs';
import { t } from '../language/language';
import { ACTION_TYPES, WORDS } from '../language/words';
import { Section } from '../shell/page';
import { Empty } from '../shell/states';
import { ActionTest } from './action-test';
import { ConfirmationSection } from './confirmation-section';
import { DirectSection } from './direct-section';
import { HttpSections } from './http-sections';
import { KnowledgeSection, PageSections, RegistrationSection } from './other-sections';

export function ActionTab() {
  const { actionId } = useParams();
  const { id, agent } = useDraft();
  const action = itemsOf(agent.at('actions')).find(({ value }) => value.id === actionId);
  const back = (
    <Anchor component={Link} to={`/agents/${id}/actions`} size="sm" w="fit-content">
      <Group gap={4}>
        <ArrowLeft />
        {t('All actions', 'Semua aksi', 'アクション一覧')}
      </Group>
    </Anchor>
  );
  if (!action)
    return (
      <Empty
        icon={Zap}
        title={t(
          'The draft has no such action',
          'Draf tidak memiliki aksi ini',
          '下書きにこのアクションはありません',
        )}
      >
        {back}
      </Empty>
    );
  const { type } = action.value;
  return (
    <Stack key={actionId} gap="sm">
      {back}
      <div className="split">
        <Stack>
          <Section
            title={action.value.name || action.value.id}
            control={<Badge color="gray">{ACTION_TYPES[type]}</Badge>}
          >
            {action.ownError && <Input.Error>{action.ownError}</Input.Error>}
            <div className="pair">
              <TextField required label={WORDS.name} field={action.at('name')} />
              <TextField code readOnly label={WORDS.id} field={action.at('id')} />
            </div>
            <TextField
              rows={2}
              label={t('When to use it', 'Kapan dipakai', '使う場面')}
              placeholder={t(
                'The visitor asks where an order is.',
                'Pengunjung menanyakan posisi pesanannya.',
                '訪問者が注文の状況を尋ねたとき。',
              )}
              description={t(
                'The model chooses between actions by this.',
                'Model memilih aksi berdasarkan ini.',
                'モデルはこの説明でアクションを選びます。',
              )}
              field={action.at('whenToUse')}
            />
          </Section>
          {type === 'http' && <HttpSections action={action as Field<HttpAction>} />}
          {type === 'page' && <PageSections action={action as Field<PageAction>} />}
          {type === 'knowledge' && <KnowledgeSection action={action as Field<KnowledgeAction>} />}
          <ConfirmationSection action={action} />
          <DirectSection action={action} />
        </Stack>
        {type === 'http' && <ActionTest action={action as Field<HttpAction>} />}
        {action.value.type === 'page' && <RegistrationSection action={action.value} />}
      </div>
    </Stack>
  );
}
