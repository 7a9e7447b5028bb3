import { Button, Code, Group, Modal, Stack, Text } from '@mantine/core';
import { t } from '../language/language';
import { merge } from './merge';
import type { Draft, Stored } from './use-draft';

export function ConflictDialog({ draft, theirs }: { draft: Draft; theirs: Stored }) {
  const { merged, clashes } = merge(draft.base.agent, draft.form.value, theirs.agent);
  return (
    <Modal
      opened
      onClose={draft.dismissTheirs}
      title={t(
        'Somebody else has changed this draft',
        'Orang lain telah mengubah draf ini',
        '他の人がこの下書きを変更しました',
      )}
    >
      <Stack>
        <Text>
          {clashes.length
            ? t(
                'Nothing was saved. You both changed the following, and combining keeps your side of it:',
                'Tidak ada yang disimpan. Kalian berdua mengubah bagian berikut, dan penggabungan memakai versi Anda:',
                '保存されていません。次の項目は両者が変更しています。統合するとあなたの内容が残ります。',
              )
            : t(
                'Nothing was saved. Your changes and theirs do not overlap: combine them, look them over, and save again.',
                'Tidak ada yang disimpan. Perubahan kalian tidak bertabrakan: gabungkan, periksa, lalu simpan lagi.',
                '保存されていません。変更箇所は重なっていないので、統合して確認し、もう一度保存してください。',
              )}
        </Text>
        {clashes.length > 0 && <Code block>{clashes.join('\n')}</Code>}
        <Group justify="end" gap="xs">
          <Button variant="default" onClick={() => draft.rebase(theirs, theirs.agent)}>
            {t('Discard mine', 'Buang milik saya', '自分の変更を破棄')}
          </Button>
          <Button onClick={() => draft.rebase(theirs, merged)}>
            {t('Combine', 'Gabungkan', '統合する')}
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}
