import { Badge, Button } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type paths, type Schemas, unwrap } from '@wakil/client';
import { ListChecks } from 'lucide-react';
import { Link, useNavigate } from 'react-router';
import { api } from '../api/api';
import { readMonthsFigures } from '../api/lists';
import { formatDuration, formatExactTime } from '../language/formats';
import { t } from '../language/language';
import { ACTION_TYPES, WORDS } from '../language/words';
import { type Column, Named, PagedList } from '../shell/list';
import { Page } from '../shell/page';
import { Empty } from '../shell/states';
import { useAddress } from '../shell/use-address';
import { AgentFilter, ChoiceFilter, Filters, TypedFilter, VisitorLink } from './filters';
import { RunBadge, STATE_NAMES } from './run-badge';

type RunQuery = NonNullable<paths['/v1/audit/runs']['get']['parameters']['query']>;

export const typeName = (type: string) => (ACTION_TYPES as Partial<Record<string, string>>)[type] ?? type;

export const RUN_COLUMNS: Column<Schemas['RunData']>[] = [
  [
    WORDS.action,
    ({ id, actionName, type }) => <Named to={`/runs/${id}`} name={actionName} note={typeName(type)} />,
  ],
  [WORDS.status, (run) => <RunBadge {...run} />],
  [WORDS.duration, ({ durationMs }) => formatDuration(durationMs)],
  [WORDS.started, ({ startedAt }) => formatExactTime(startedAt)],
];

export const readRuns = (query: RunQuery) => unwrap(api.GET('/v1/audit/runs', { params: { query } }));

/** The address holds times as they were typed, in the reader's own zone. */
const instantOf = (local?: string) =>
  local && !isNaN(Date.parse(local)) ? new Date(local).toISOString() : local;

function useActionIds(agentId?: string) {
  const { data } = useQuery({
    queryKey: ['logged actions', agentId],
    queryFn: () => readMonthsFigures(agentId),
  });
  return data?.actions.map(({ actionId }) => actionId) ?? [];
}

export function RunsPage() {
  const [{ agentId, actionId, type, status, sessionId, from, to }, change] = useAddress<keyof RunQuery>();
  const query = {
    agentId,
    actionId,
    type,
    status,
    sessionId,
    from: instantOf(from),
    to: instantOf(to),
  } as RunQuery;
  const navigate = useNavigate();
  const isFiltered = Object.values(query).some(Boolean);
  return (
    <Page
      title={WORDS.runs}
      buttons={
        isFiltered && (
          <Button variant="subtle" component={Link} to="/runs">
            {t('Clear the filters', 'Hapus filter', '絞り込みを解除')}
          </Button>
        )
      }
    >
      <Filters>
        <AgentFilter value={agentId} onChange={(id) => change({ agentId: id, actionId: null })} />
        <ChoiceFilter
          label={WORDS.action}
          options={useActionIds(agentId)}
          value={actionId}
          onChange={(id) => change({ actionId: id })}
        />
        <ChoiceFilter
          label={WORDS.type}
          options={ACTION_TYPES}
          value={type}
          onChange={(chosen) => change({ type: chosen })}
        />
        <ChoiceFilter
          label={WORDS.status}
          options={STATE_NAMES}
          value={status}
          onChange={(chosen) => change({ status: chosen })}
        />
        <TypedFilter
          label={WORDS.visitor}
          placeholder={t('Session ID', 'ID sesi', 'セッションID')}
          value={sessionId}
          onChange={(id) => change({ sessionId: id })}
        />

        <TypedFilter
          type="datetime-local"
          label={t('From', 'Dari', '開始')}
          value={from}
          onChange={(time) => change({ from: time })}
        />
        <TypedFilter
          type="datetime-local"
          label={t('Until', 'Sampai', '終了')}
          value={to}
          onChange={(time) => change({ to: time })}
        />
        <TypedFilter
          label={t('Reference', 'Referensi', '受付番号')}
          placeholder={t("From a visitor's receipt", 'Dari bukti pengunjung', '訪問者の控えに記載')}
          onChange={(id) => id && void navigate(`/runs/${encodeURIComponent(id)}`)}
        />
      </Filters>
      <PagedList
        queryKey={['runs', query]}
        read={(cursor) => readRuns({ ...query, cursor })}
        empty={
          <Empty
            icon={ListChecks}
            title={
              isFiltered
                ? t('No run matches', 'Tidak ada eksekusi yang cocok', '一致する実行はありません')
                : t('No runs yet', 'Belum ada eksekusi', '実行はまだありません')
            }
            text={t(
              'Each time that an agent runs an action, it is on record here.',
              'Setiap aksi yang dijalankan agen tercatat di sini.',
              'エージェントがアクションを実行するたびに、ここに記録されます。',
            )}
          />
        }
        columns={RUN_COLUMNS.toSpliced(
          2,
          0,
          [WORDS.agent, (run) => run.agentId],
          [
            WORDS.visitor,
            (run) =>
              run.agentVersion ? (
                <VisitorLink sessionId={run.sessionId} />
              ) : (
                <Badge color="gray">{WORDS.preview}</Badge>
              ),
          ],
        )}
      />
    </Page>
  );
}
