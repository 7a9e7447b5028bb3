import { Text } from '@mantine/core';
import { type Schemas, unwrap } from '@wakil/client';
import { api } from '../api/api';
import { useActorName } from '../api/lists';
import { Section } from '../controls/page';
import { formatExactTime } from '../language/formats';
import { phrases } from '../language/language';
import { ComposeBox } from './compose-box';

export function NotesSection({ transcript, mayAdd }: { transcript: Schemas['Transcript']; mayAdd: boolean }) {
  const { agentId, id, notes } = transcript;
  const nameOf = useActorName();
  if (!notes.length && !mayAdd) return null;
  const add = (text: string) =>
    unwrap(
      api.POST('/v1/conversations/{agentId}/transcripts/{id}/notes', {
        params: { path: { agentId, id } },
        body: { text },
      }),
    );
  return (
    <Section title={phrases.inbox.notes} about={phrases.inbox.notesHint}>
      {notes.map((note) => (
        <div key={note.id}>
          <Text className="wraps" style={{ whiteSpace: 'pre-wrap' }}>
            {note.text}
          </Text>
          <Text size="xs" c="dimmed">
            {nameOf(note.author)} · {formatExactTime(note.time)}
          </Text>
        </div>
      ))}
      {mayAdd && (
        <ComposeBox
          draftKey={`note ${id}`}
          label={phrases.inbox.newNote}
          button={phrases.inbox.addNote}
          send={add}
        />
      )}
    </Section>
  );
}
