import { Alert, Button, Group, Modal, ScrollArea, Stack, Text } from '@mantine/core';
import { CircleAlert } from 'lucide-react';
import { announce, cache } from '../api/cache';
import { ChannelWarnings } from '../channels/channel-warnings';
import { FaultList } from '../draft/fault-list';
import type { Draft } from '../draft/use-draft';
import { FormErrors } from '../forms/form-frame';
import { useForm } from '../forms/use-form';
import { phrases } from '../language/language';
import { ChangedRules } from './changed-rules';
import { Changes } from './changes';

export function PublishDialog({ draft, onClose }: { draft: Draft; onClose: () => void }) {
  const attempt = useForm({});
  const hasFaults = draft.agent.faults.length > 0;
  const publish = () =>
    attempt.submit(async () => {
      const { version, requestId } = (await draft.publish()) ?? {};
      onClose();
      if (version)
        announce(
          version === draft.stored.publishedVersion
            ? phrases.versions.stillLive(version)
            : phrases.versions.published(version),
        );
      if (requestId) announce(phrases.releases.asked);
      await cache.invalidateQueries();
    });
  return (
    // A fault's fix may open a dialog over this one, and Escape would close both.
    <Modal
      opened
      size="lg"
      onClose={onClose}
      closeOnEscape={!hasFaults}
      title={phrases.versions.publishDraft}
    >
      <Stack>
        {hasFaults ? (
          <Alert color="red" icon={<CircleAlert />} title={phrases.versions.fixToPublish}>
            <FaultList draft={draft} onGo={onClose} />
          </Alert>
        ) : (
          <>
            <Text c="dimmed">
              {draft.needsApproval ? phrases.releases.askHint : phrases.versions.publishHint}
            </Text>
            {draft.warnings.length > 0 && (
              <Alert color="yellow" role="status" title={phrases.versions.withoutEffect}>
                <FaultList draft={draft} faults={draft.warnings} onGo={onClose} />
              </Alert>
            )}
            <ScrollArea.Autosize mah="50dvh" type="auto" viewportProps={{ tabIndex: 0 }}>
              <Stack>
                <ChannelWarnings draft={draft} onGo={onClose} />
                <Changes draft={draft} />
              </Stack>
            </ScrollArea.Autosize>
            <ChangedRules draft={draft} />
          </>
        )}
        <FormErrors form={attempt} />
        <Group justify="end" gap="xs">
          <Button variant="default" onClick={onClose}>
            {phrases.general.cancel}
          </Button>
          <Button disabled={hasFaults} loading={attempt.isBusy} onClick={() => void publish()}>
            {draft.needsApproval ? phrases.releases.ask : phrases.general.publish}
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}
