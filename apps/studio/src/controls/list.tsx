import { Anchor, Button, Center, Paper, Table, Text, VisuallyHidden } from '@mantine/core';
import { useInfiniteQuery } from '@tanstack/react-query';
import { type ReactNode, useDeferredValue } from 'react';
import { Link } from 'react-router';
import { formatTime } from '../language/formats';
import { phrases } from '../language/language';
import { Loaded } from './states';

const FIRST_ROWS = 50;

/** A column with no heading holds the row's buttons. */
export type Column<Item> = [heading: string, cell: (item: Item) => ReactNode];

interface ListProps<Item> {
  items: Item[];
  columns: Column<Item>[];
  empty?: ReactNode;
}

export function List<Item>({ items, columns, empty }: ListProps<Item>) {
  // The top of a long list is painted first, and the rest follows without holding up a click.
  const shown = useDeferredValue(Infinity, FIRST_ROWS);
  if (!items.length) return empty;
  return (
    <Paper withBorder pos="relative" style={{ overflowX: 'auto', containerType: 'inline-size' }}>
      <Table className="list" verticalSpacing={10} horizontalSpacing="md">
        <Table.Thead>
          <Table.Tr>
            {columns.map(([heading]) => (
              <Table.Th key={heading}>
                {heading || <VisuallyHidden>{phrases.general.rowOptions}</VisuallyHidden>}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {items.slice(0, shown).map((item, index) => (
            <Table.Tr key={index}>
              {columns.map(([heading, cell]) => (
                <Table.Td key={heading} data-heading={heading}>
                  <div>{cell(item)}</div>
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Paper>
  );
}

interface PagedListProps<Item> extends Omit<ListProps<Item>, 'items'> {
  queryKey: unknown[];
  read: (cursor?: string) => Promise<{ items: Item[]; next: unknown; searchedBackTo?: string }>;
  /** A search costs too much to repeat every few seconds. */
  isSearch?: boolean;
}

export function PagedList<Item>({ queryKey, read, isSearch, empty, ...list }: PagedListProps<Item>) {
  const query = useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam }) => read(pageParam),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next as string | null,
    refetchInterval: ({ state }) => !isSearch && state.data?.pages.length === 1 && 5000,
  });
  const searchedBackTo = query.data?.pages.at(-1)?.searchedBackTo;
  return (
    <Loaded query={query}>
      {({ pages }) => (
        <div>
          <List items={pages.flatMap(({ items }) => items)} empty={!query.hasNextPage && empty} {...list} />
          {searchedBackTo && (
            <Text c="dimmed" ta="center" mt="md" role="status">
              {phrases.conversations.searchedBackTo(formatTime(searchedBackTo))}
            </Text>
          )}
          {query.hasNextPage && (
            <Center mt="md">
              <Button
                variant="default"
                loading={query.isFetchingNextPage}
                onClick={() => void query.fetchNextPage()}
              >
                {searchedBackTo ? phrases.conversations.searchFurther : phrases.general.showMore}
              </Button>
            </Center>
          )}
        </div>
      )}
    </Loaded>
  );
}

/** A row's first cell: its name, and under it what tells it from the others. */
export const NameCell = ({ to, name, note }: { to?: string; name: string; note?: ReactNode }) => (
  <>
    {to ? (
      <Anchor component={Link} to={to} size="sm" fw={500}>
        {name}
      </Anchor>
    ) : (
      <Text fw={500}>{name}</Text>
    )}
    {note && (
      <Text size="xs" c="dimmed" lineClamp={2} className="wraps">
        {note}
      </Text>
    )}
  </>
);
