import { Alert, Button, Group, Modal, ScrollArea, Stack, Text } from '@mantine/core';
import { CircleAlert } from 'lucide-react';
import { FaultList } from '../agents/fault-list';
import type { Draft } from '../agents/use-draft';
import { announce, cache } from '../api/cache';
import { FormTrouble } from '../forms/form-frame';
import { useForm } from '../forms/use-form';
import { t } from '../language/language';
import { WORDS } from '../language/words';
import { Changes } from './changes';

export function PublishDialog({ draft, onClose }: { draft: Draft; onClose: () => void }) {
  const attempt = useForm({});
  const hasFaults = draft.agent.faults.length > 0;
  const publish = () =>
    attempt.submit(async () => {
      const { version } = (await draft.publish()) ?? {};
      onClose();
      if (version)
        announce(
          t(
            `Published as version ${version}`,
            `Diterbitkan sebagai versi ${version}`,
            `バージョン${version}として公開しました`,
          ),
        );
      await cache.invalidateQueries();
    });
  return (
    <Modal
      opened
      size="lg"
      onClose={onClose}
      title={t('Publish the draft', 'Terbitkan draf', '下書きを公開')}
    >
      <Stack>
        {hasFaults ? (
          <Alert
            color="red"
            icon={<CircleAlert />}
            title={t(
              'The draft is saved. Fix these to publish it',
              'Draf tersimpan. Perbaiki ini untuk menerbitkannya',
              '下書きは保存されました。公開するには次を修正してください',
            )}
          >
            <FaultList draft={draft} onGo={onClose} />
          </Alert>
        ) : (
          <>
            <Text c="dimmed">
              {t(
                'Visitors get these changes at once.',
                'Pengunjung langsung mendapat perubahan ini.',
                '次の変更がただちに訪問者へ反映されます。',
              )}
            </Text>
            <ScrollArea.Autosize mah="50dvh" type="auto" viewportProps={{ tabIndex: 0 }}>
              <Changes id={draft.id} />
            </ScrollArea.Autosize>
          </>
        )}
        <FormTrouble form={attempt} />
        <Group justify="end" gap="xs">
          <Button variant="default" onClick={onClose}>
            {WORDS.cancel}
          </Button>
          <Button disabled={hasFaults} loading={attempt.isBusy} onClick={() => void publish()}>
            {WORDS.publish}
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}
