import { Button, Code, Group, Modal, Stack, Text } from '@mantine/core';
import { t } from '../language/language';
import { merge } from './merge';

interface Conflict<Value> {
  base: Value;
  mine: Value;
  theirs: Value;
  /** Given `theirs` itself if mine is discarded. */
  onChoose: (value: Value) => void;
  onClose: () => void;
}

export function ConflictDialog<Value>({ base, mine, theirs, onChoose, onClose }: Conflict<Value>) {
  const { merged, clashes } = merge(base, mine, theirs);
  return (
    <Modal
      opened
      onClose={onClose}
      title={t('Somebody else has changed this', 'Orang lain telah mengubahnya', '他の人が先に変更しました')}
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
          <Button variant="default" onClick={() => onChoose(theirs)}>
            {t('Discard mine', 'Buang milik saya', '自分の変更を破棄')}
          </Button>
          <Button onClick={() => onChoose(merged)}>{t('Combine', 'Gabungkan', '統合する')}</Button>
        </Group>
      </Stack>
    </Modal>
  );
}
