import { Alert, Button, Group, Modal, ScrollArea, Stack, Text } from '@mantine/core';
import { useDidUpdate } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { type Schemas, unwrap } from '@wakil/client';
import type { Agent } from '@wakil/contracts';
import { useState } from 'react';
import { api, byId } from '../api/api';
import { announce, cache } from '../api/cache';
import { useActorName } from '../api/lists';
import { Section } from '../controls/page';
import type { Draft } from '../draft/use-draft';
import type { Field } from '../forms/field';
import { FormErrors } from '../forms/form-frame';
import { FlagField } from '../forms/inputs';
import { useForm } from '../forms/use-form';
import { formatTime } from '../language/formats';
import { phrases } from '../language/language';
import { Differences } from './changes';

const EVERY_MS = 5000;

type Request = Schemas['PublishRequest'];

export const SecondPersonSection = ({ publishing }: { publishing: Field<Agent['publishing']> }) => (
  <Section title={phrases.releases.title} about={phrases.releases.about}>
    <FlagField
      label={phrases.releases.needsApproval}
      field={{
        ...publishing.at('needsApproval'),
        set: (needsApproval) => publishing.set(needsApproval ? { needsApproval } : undefined),
      }}
    />
  </Section>
);

function useTitle(): (request: Request) => string {
  const nameOf = useActorName();
  return ({ requestedBy, rollbackTo }) =>
    rollbackTo
      ? phrases.releases.asksToRollBack(nameOf(requestedBy), rollbackTo)
      : phrases.releases.asksToPublish(nameOf(requestedBy));
}

function ReviewDialog({ draft, request, onClose }: { draft: Draft; request: Request; onClose: () => void }) {
  const attempt = useForm({});
  const params = { path: { id: draft.id, requestId: request.id } };
  const decide = (send: () => Promise<unknown>) =>
    void attempt.submit(async () => {
      await send().finally(() => cache.invalidateQueries());
      onClose();
    });
  async function approve() {
    const { version } = await unwrap(
      api.POST('/v1/agents/{id}/publish-requests/{requestId}/approve', { params }),
    );
    announce(phrases.versions.published(version));
  }
  const reject = () => unwrap(api.POST('/v1/agents/{id}/publish-requests/{requestId}/reject', { params }));
  return (
    <Modal opened size="lg" onClose={onClose} title={useTitle()(request)}>
      <Stack>
        <Text c="dimmed">{request.mayApprove ? phrases.releases.reviewHint : phrases.releases.notYours}</Text>
        <ScrollArea.Autosize mah="50dvh" type="auto" viewportProps={{ tabIndex: 0 }}>
          <Differences differences={request.differences} draft={draft.form.value} />
        </ScrollArea.Autosize>
        <FormErrors form={attempt} />
        <Group justify="end" gap="xs">
          <Button variant="default" disabled={attempt.isBusy} onClick={() => decide(reject)}>
            {request.mayApprove ? phrases.releases.reject : phrases.releases.withdraw}
          </Button>
          {request.mayApprove && (
            <Button loading={attempt.isBusy} onClick={() => decide(approve)}>
              {phrases.releases.approve}
            </Button>
          )}
        </Group>
      </Stack>
    </Modal>
  );
}

function RequestAlert({ request, onReview }: { request: Request; onReview: () => void }) {
  return (
    <Alert color="yellow" mb="md" p="sm" role="status">
      <Group justify="space-between">
        <Text>
          {useTitle()(request)} · {formatTime(request.requestedAt)}
        </Text>
        <Button size="xs" variant="default" onClick={onReview}>
          {phrases.releases.review}
        </Button>
      </Group>
    </Alert>
  );
}

/** Tells of the agent's publication that waits for a second person, if there is one. */
export function WaitingPublication({ draft }: { draft: Draft }) {
  const { id } = draft;
  const { data } = useQuery({
    queryKey: ['publish requests', id],
    queryFn: () => unwrap(api.GET('/v1/agents/{id}/publish-requests', byId(id))),
    refetchInterval: draft.needsApproval && EVERY_MS,
  });
  // The one that was opened stays on screen, so that a newer request is never approved unread.
  const [opened, setOpened] = useState<Request>();
  const [request] = data?.items ?? [];
  // Somebody else may have approved the one before.
  useDidUpdate(() => {
    for (const kind of ['agent', 'versions', 'diff']) void cache.invalidateQueries({ queryKey: [kind, id] });
  }, [request?.id]);
  return (
    <>
      {request && <RequestAlert request={request} onReview={() => setOpened(request)} />}
      {opened && <ReviewDialog draft={draft} request={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}
