import { useQuery } from '@tanstack/react-query';
import { type Schemas, unwrap } from '@wakil/client';
import type { ChatMessage, TranscriptPath } from '@wakil/contracts';
import { api } from '../api/api';
import { useActorName } from '../api/lists';
import { ChatBox } from '../chat/chat-box';
import { Loaded } from '../controls/states';
import { language } from '../language/language';
import { withCardsNow } from './cards-now';
import { useConversationRuns } from './conversation-runs';

/** One that is in the inbox is read again often enough to chat in. */
export const useTranscript = (path: TranscriptPath) =>
  useQuery({
    queryKey: ['transcript', path],
    queryFn: () => unwrap(api.GET('/v1/conversations/{agentId}/transcripts/{id}', { params: { path } })),
    refetchInterval: ({ state }) => (state.data?.handoff ? 1000 : 5000),
  });

export function Messages({
  transcript: { agentId, id, messages, ratings },
}: {
  transcript: Schemas['Transcript'];
}) {
  const runs = useConversationRuns({ agentId, id });
  return (
    <ChatBox
      framed
      readOnly
      language={language}
      messages={withCardsNow(
        messages as unknown as ChatMessage[],
        runs.data?.items ?? [],
        runs.dataUpdatedAt,
      )}
      ratings={ratings}
      nameOf={useActorName()}
    />
  );
}

export const Transcript = (path: TranscriptPath) => (
  <Loaded query={useTranscript(path)}>{(transcript) => <Messages transcript={transcript} />}</Loaded>
);
