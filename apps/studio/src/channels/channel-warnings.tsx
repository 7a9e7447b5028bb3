import { Alert } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { unwrap } from '@wakil/client';
import { TriangleAlert } from 'lucide-react';
import { api, byId } from '../api/api';
import { LoadFailure } from '../controls/states';
import { FaultList } from '../draft/fault-list';
import type { Draft } from '../draft/use-draft';
import { phrases } from '../language/language';

/** What the saved draft's channels cannot show. The check's other warnings are the draft's own. */
export function ChannelWarnings({ draft, onGo }: { draft: Draft; onGo?: () => void }) {
  const { revision, value: saved } = draft.editor.base;
  const { data, error, refetch } = useQuery({
    queryKey: ['warnings', draft.id, revision],
    queryFn: () => unwrap(api.GET('/v1/agents/{id}/check', byId(draft.id))),
    enabled: !!saved.channels?.length,
  });
  if (error) return <LoadFailure error={error} retry={refetch} />;
  const warnings = (data?.warnings ?? []).filter(({ reason }) => reason.code.startsWith('channel_setup.'));
  if (!warnings.length) return null;
  return (
    <Alert color="yellow" role="status" icon={<TriangleAlert />} title={phrases.channels.warnings}>
      <FaultList draft={draft} faults={warnings} onGo={onGo} />
    </Alert>
  );
}
