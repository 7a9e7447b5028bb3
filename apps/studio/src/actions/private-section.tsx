import { Anchor, Badge, Group, Input, Text } from '@mantine/core';
import { Link } from 'react-router';
import { useDraft } from '../agents/use-draft';
import type { Leaf } from '../forms/field';
import { FlagField } from '../forms/inputs';
import { t } from '../language/language';
import { WORDS } from '../language/words';
import { Section } from '../shell/page';
import { knownContext } from './action-kinds';

export function PrivateSection({ field, needs = [] }: { field: Leaf<boolean>; needs?: string[] }) {
  const { id, agent } = useDraft();
  const known = knownContext(agent.value);
  const missing = needs.filter((name) => !known.includes(name)).join(', ');
  return (
    <Section
      title={WORDS.private}
      about={t(
        'Runs only for a visitor who is logged in, and can use their context.',
        'Hanya untuk pengunjung yang sudah masuk, dan dapat memakai konteksnya.',
        'ログイン済みの訪問者にのみ実行され、そのコンテキストを使えます。',
      )}
      control={<FlagField aria-label={WORDS.private} field={{ ...field, error: undefined }} />}
    >
      {field.error && <Input.Error>{field.error}</Input.Error>}
      {field.value && needs.length > 0 && (
        <Group gap={6}>
          <Text mr={4}>{t('Needs the context', 'Memerlukan konteks', '必要なコンテキスト')}</Text>
          {needs.map((name) => (
            <Badge key={name} className="code" color={known.includes(name) ? undefined : 'yellow'}>
              {name}
            </Badge>
          ))}
        </Group>
      )}
      {field.value && missing && (
        <Text c="dimmed">
          {t(
            `No login saves ${missing} yet.`,
            `Belum ada login yang menyimpan ${missing}.`,
            `${missing} を保存するログインがまだありません。`,
          )}
        </Text>
      )}
      {field.value && !agent.value.context && (
        <Anchor component={Link} to={`/agents/${id}/context`} size="sm">
          {t('Set up how visitors log in', 'Atur cara pengunjung masuk', '訪問者のログイン方法を設定する')}
        </Anchor>
      )}
    </Section>
  );
}
