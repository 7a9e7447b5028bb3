import { Pagination, Paper, Stack } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { unwrap } from '@wakil/client';
import { BookOpen } from 'lucide-react';
import { api } from '../api/api';
import { Empty, Loaded, Loading } from '../controls/states';
import { useAddress } from '../controls/use-address';
import { phrases } from '../language/language';
import { RecordView } from './record-view';
import { useSource } from './source-page';

const PAGE_SIZE = 20;
const CONTROLS: Record<string, string> = {
  previous: phrases.records.previousPage,
  next: phrases.records.nextPage,
};

export function RecordsTab() {
  const { id, lastSync, recordCount } = useSource();
  const [address, setAddress] = useAddress<'page'>();
  const pages = Math.ceil(recordCount / PAGE_SIZE);
  const page = Math.max(1, Math.min(Number.parseInt(address.page ?? '') || 1, pages));
  const records = useQuery({
    queryKey: ['records', id, page, lastSync?.endedAt],
    queryFn: () =>
      unwrap(
        api.GET('/v1/knowledge/{id}/records', {
          params: { path: { id }, query: { offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE } },
        }),
      ),
    placeholderData: keepPreviousData,
  });
  if (!recordCount)
    return lastSync?.status === 'running' ? (
      <Loading />
    ) : (
      <Empty icon={BookOpen} title={phrases.records.empty} />
    );
  return (
    <Loaded query={records}>
      {({ items }) => (
        <Stack>
          <Paper withBorder p="md">
            {items.map((record) => (
              <RecordView key={record.id} record={record} />
            ))}
          </Paper>
          <Pagination
            hideWithOnePage
            size="sm"
            total={pages}
            value={page}
            onChange={(to) => setAddress({ page: String(to) })}
            getControlProps={(control) => ({ 'aria-label': CONTROLS[control] })}
          />
        </Stack>
      )}
    </Loaded>
  );
}
