import { Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type Schemas, unwrap } from '@wakil/client';
import { Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { api, byId } from '../api/api';
import { useChange } from '../api/cache';
import { askToDelete, IconButton, NewButton } from '../controls/buttons';
import { type Column, List, NameCell } from '../controls/list';
import { Loaded } from '../controls/states';
import { phrases } from '../language/language';
import { AnswerDialog } from './answer-dialog';
import { useSource } from './source-page';

type Answer = Schemas['WrittenAnswer'];

export function AnswersTab() {
  const { id } = useSource();
  const [edited, setEdited] = useState<Partial<Answer>>();
  const answers = useQuery({
    queryKey: ['answers', id],
    queryFn: () => unwrap(api.GET('/v1/knowledge/{id}/answers', byId(id))),
  });
  const remove = useChange((answerId: string) =>
    unwrap(api.DELETE('/v1/knowledge/{id}/answers/{answerId}', { params: { path: { id, answerId } } })),
  );
  const askToRemove = (answer: Answer) =>
    askToDelete(answer.question, answer.text, () => remove.mutate(answer.id));
  const columns: Column<Answer>[] = [
    [phrases.answers.question, ({ question, text }) => <NameCell name={question} note={text} />],
    [
      '',
      (answer) => (
        <>
          <IconButton icon={Pencil} label={phrases.general.edit} onClick={() => setEdited(answer)} />
          <IconButton icon={Trash2} label={phrases.general.delete} onClick={() => askToRemove(answer)} />
        </>
      ),
    ],
  ];
  return (
    <Stack>
      <Group justify="space-between">
        <Text c="dimmed">{phrases.answers.about}</Text>
        <NewButton onClick={() => setEdited({})}>{phrases.answers.write}</NewButton>
      </Group>
      <Loaded query={answers}>{({ items }) => <List items={items} columns={columns} />}</Loaded>
      {edited && <AnswerDialog sources={[id]} answer={edited} onClose={() => setEdited(undefined)} />}
    </Stack>
  );
}
