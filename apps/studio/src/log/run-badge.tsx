import { Badge } from '@mantine/core';
import type { RunState, Wait } from '@wakil/contracts';
import { t } from '../language/language';
import { WORDS } from '../language/words';

export const STATE_NAMES: Record<RunState, string> = {
  completed: t('Completed', 'Selesai', '完了'),
  error: WORDS.error,
  timeout: t('Timed out', 'Waktu habis', 'タイムアウト'),
  waiting: t('Waiting', 'Menunggu', '待機中'),
  cancelled: t('Cancelled', 'Dibatalkan', '取消'),
  running: t('Running', 'Berjalan', '実行中'),
};

const WAIT_NAMES: Record<Wait, string> = {
  login: t('Waiting for a login', 'Menunggu login', 'ログイン待ち'),
  context: t('Waiting for context', 'Menunggu konteks', '入力待ち'),
  confirmation: t('Waiting for a yes', 'Menunggu konfirmasi', '確認待ち'),
  page: t('Waiting for the page', 'Menunggu halaman', 'ページの応答待ち'),
};

export const STATE_COLOURS: Record<RunState, string> = {
  completed: 'teal',
  error: 'red',
  timeout: 'red',
  waiting: 'yellow',
  cancelled: 'gray',
  running: 'brand',
};

interface State {
  status: RunState;
  waitingFor?: string;
  outcomeUnknown?: boolean;
}

export const stateName = ({ status, waitingFor }: State) =>
  status === 'waiting' && waitingFor ? WAIT_NAMES[waitingFor as Wait] : STATE_NAMES[status];

export const RunBadge = (state: State) =>
  state.outcomeUnknown ? (
    <Badge color="yellow">{t('Outcome unknown', 'Hasil tidak diketahui', '結果不明')}</Badge>
  ) : (
    <Badge color={STATE_COLOURS[state.status]}>{stateName(state)}</Badge>
  );
