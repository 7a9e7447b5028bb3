import { useQuery } from '@tanstack/react-query';
import { type Schemas, unwrap } from '@wakil/client';
import type { ChatMessage, TranscriptPath } from '@wakil/contracts';
import { api } from '../api/api';
import { useActorName } from '../api/lists';
import { ChatBox } from '../chat/chat-box';
import { Loaded } from '../controls/states';
import { language } from '../language/language';

/** One that is in the inbox is read again often enough to chat in. */
export const useTranscript = (path: TranscriptPath) =>
  useQuery({
    queryKey: ['transcript', path],
    queryFn: () => unwrap(api.GET('/v1/conversations/{agentId}/transcripts/{id}', { params: { path } })),
    refetchInterval: ({ state }) => (state.data?.handoff ? 1000 : 5000),
  });

export const Messages = ({ transcript: { messages, ratings } }: { transcript: Schemas['Transcript'] }) => (
  <ChatBox
    framed
    language={language}
    messages={messages as unknown as ChatMessage[]}
    ratings={ratings}
    nameOf={useActorName()}
  />
);

export const Transcript = (path: TranscriptPath) => (
  <Loaded query={useTranscript(path)}>{(transcript) => <Messages transcript={transcript} />}</Loaded>
);
