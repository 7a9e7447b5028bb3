import {
  Badge,
  Button,
  Divider,
  Group,
  Input,
  Paper,
  Progress,
  Slider,
  Stack,
  Text,
  TextInput,
} from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type Schemas, unwrap } from '@wakil/client';
import { MIN_SCORE } from '@wakil/nodes';
import { Search, SearchX } from 'lucide-react';
import { useState } from 'react';
import { api } from '../api/api';
import { Empty, Loaded } from '../controls/states';
import { useAddress } from '../controls/use-address';
import { formatScore } from '../language/formats';
import { phrases } from '../language/language';
import { RecordView } from './record-view';
import { useSource } from './source-page';

const SCORE = phrases.search.score;
const MINIMUM = phrases.search.minimumScore;

function Hits({ hits, threshold }: { hits: Schemas['Hit'][]; threshold: number }) {
  if (!hits.length) return <Empty icon={SearchX} title={phrases.search.nothingMatches} />;
  const view = (hit: Schemas['Hit']) => (
    <RecordView
      key={hit.recordId}
      record={{ ...hit, id: hit.recordId }}
      aside={
        <Group gap="xs" flex="none">
          {hit.isDoubtful && hit.score >= threshold && (
            <Badge color="yellow">{phrases.search.doubtful}</Badge>
          )}
          <div className="score">
            <Progress
              aria-label={SCORE}
              value={hit.score * 100}
              color={hit.score >= threshold ? 'teal' : 'gray'}
            />
            <i style={{ left: `${threshold * 100}%` }} />
          </div>
          <Text className="code">{formatScore(hit.score)}</Text>
        </Group>
      }
    />
  );
  const above = hits.filter(({ score }) => score >= threshold);
  const below = hits.filter(({ score }) => score < threshold);
  return (
    <Paper withBorder p="md">
      <div>{above.map(view)}</div>
      {above.some(({ isDoubtful }) => isDoubtful) && (
        <Text size="xs" c="dimmed" mt="sm">
          {phrases.search.doubtfulHint}
        </Text>
      )}
      {below.length > 0 && (
        <Divider my="md" variant="dashed" color="red.4" label={phrases.search.belowMinimum} />
      )}
      <div>{below.map(view)}</div>
    </Paper>
  );
}

export function SearchTab() {
  const { id, revision, lastSync, pendingEmbeddings } = useSource();
  const [{ q = '', least = String(MIN_SCORE) }, setAddress] = useAddress<'q' | 'least'>();
  const [typed, setTyped] = useState(q);
  const [threshold, setThreshold] = useState(Number(least) || 0);
  const search = useQuery({
    queryKey: ['search', id, q, revision, lastSync?.endedAt, !pendingEmbeddings],
    queryFn: () => unwrap(api.POST('/v1/knowledge/search', { body: { sources: [id], query: q, topK: 10 } })),
    enabled: !!q,
    // Another tab of the page may change the written answers.
    gcTime: 0,
  });
  return (
    <Stack>
      <Group
        component="form"
        role="search"
        align="end"
        onSubmit={(event) => {
          event.preventDefault();
          if (q && q === typed.trim()) void search.refetch();
          else setAddress({ q: typed.trim() });
        }}
      >
        <TextInput
          flex={1}
          miw={200}
          label={phrases.search.questionPlaceholder}
          leftSection={<Search />}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit">{phrases.general.search}</Button>
        <Input.Wrapper labelElement="div" w={220} ml="md" label={`${MINIMUM}: ${formatScore(threshold)}`}>
          <Slider
            my={10}
            max={1}
            step={0.01}
            label={null}
            thumbLabel={MINIMUM}
            value={threshold}
            onChange={setThreshold}
            onChangeEnd={(to) => setAddress({ least: String(to) })}
          />
        </Input.Wrapper>
      </Group>
      <Text size="xs" c="dimmed">
        {phrases.search.minimumHint(MIN_SCORE)}
      </Text>
      {q ? (
        <Loaded query={search}>{({ hits }) => <Hits hits={hits} threshold={threshold} />}</Loaded>
      ) : (
        <Empty icon={Search} title={phrases.search.tryQuestion} text={phrases.search.intro} />
      )}
    </Stack>
  );
}
