import { Button, Center, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Loaded } from '../controls/states';
import { phrases } from '../language/language';
import { AnswerDialog, type Answering } from './answer-dialog';
import { OpenRun } from './open-run';
import { type OpenRunFilter, useOpenRuns } from './use-open-runs';

/** The runs that wait for an approval, or whose outcome is open, oldest first. */
export function OpenRuns({ empty, ...filter }: OpenRunFilter & { empty?: ReactNode }) {
  const query = useOpenRuns(filter);
  const [answering, setAnswering] = useState<Answering>();
  const runs = query.data?.pages.flatMap(({ items }) => items) ?? [];

  /** A write that is being asked about gets new revisions, and is open all the same. */
  async function isStillOpen({ run }: Answering): Promise<boolean> {
    const { data } = await query.refetch();
    const now = data?.pages.flatMap(({ items }) => items).find(({ id }) => id === run.id);
    return !!now && (filter.needs === 'settling' || now.revision === run.revision);
  }

  const list = (
    <Stack className="narrow">
      {runs.map((run) => (
        <OpenRun
          key={run.id}
          run={run}
          needs={filter.needs}
          linksConversation={!filter.conversationId}
          onAnswer={(answer) => setAnswering({ answer, run })}
        />
      ))}
      {query.hasNextPage && (
        <Center>
          <Button
            variant="default"
            loading={query.isFetchingNextPage}
            onClick={() => void query.fetchNextPage()}
          >
            {phrases.general.showMore}
          </Button>
        </Center>
      )}
    </Stack>
  );
  return (
    <>
      {runs.length ? list : (empty ?? query.error) && <Loaded query={query}>{() => empty}</Loaded>}
      {answering && (
        <AnswerDialog
          {...answering}
          isStillOpen={() => isStillOpen(answering)}
          onClose={() => setAnswering(undefined)}
        />
      )}
    </>
  );
}
