import { Badge } from '@mantine/core';
import { unwrap } from '@wakil/client';
import { Ban, Contact, Eraser } from 'lucide-react';
import { api, byId } from '../api/api';
import { useChange } from '../api/cache';
import { formatTime } from '../language/formats';
import { t } from '../language/language';
import { WORDS } from '../language/words';
import { AgentFilter, Filters, VisitorLink } from '../log/filters';
import { ask, IconButton } from '../shell/buttons';
import { PagedList } from '../shell/list';
import { Page } from '../shell/page';
import { Empty } from '../shell/states';
import { useAddress } from '../shell/use-address';

const ERASE = t('Erase', 'Hapus permanen', '消去');

export function SessionsPage() {
  const [{ agentId }, change] = useAddress<'agentId'>();
  const revoke = useChange((id: string) => unwrap(api.DELETE('/v1/sessions/{id}', byId(id))));
  const erase = useChange((sessionId: string) =>
    unwrap(api.POST('/v1/sessions/erasures', { body: { sessionId } })),
  );
  const askToRevoke = (id: string) =>
    ask({
      title: t('Revoke the session?', 'Cabut sesi?', 'セッションを無効にしますか？'),
      text: t(
        'The visitor is logged out, and must start again.',
        'Pengunjung dikeluarkan dan harus mulai lagi.',
        '訪問者はログアウトされ、最初からやり直しになります。',
      ),
      yes: WORDS.revoke,
      onYes: () => revoke.mutate(id),
    });
  const askToErase = (id: string) =>
    ask({
      title: t("Erase the visitor's data?", 'Hapus data pengunjung?', '訪問者のデータを消去しますか？'),
      text: t(
        "This session's context, conversations, arguments and results are gone for good. The log keeps that its runs happened.",
        'Konteks, percakapan, argumen, dan hasil sesi ini hilang selamanya. Log tetap mencatat bahwa eksekusinya terjadi.',
        'このセッションのコンテキスト、会話、引数、結果は完全に消去されます。実行があった事実はログに残ります。',
      ),
      yes: ERASE,
      onYes: () => erase.mutate(id),
    });
  return (
    <Page
      title={WORDS.sessions}
      about={t(
        'One for each visitor. Their context is never shown.',
        'Satu untuk tiap pengunjung. Konteksnya tidak pernah ditampilkan.',
        '訪問者ごとに1つあります。コンテキストは表示されません。',
      )}
    >
      <Filters>
        <AgentFilter value={agentId} onChange={(id) => change({ agentId: id })} />
      </Filters>
      <PagedList
        queryKey={['sessions', agentId]}
        read={(cursor) => unwrap(api.GET('/v1/sessions', { params: { query: { agentId, cursor } } }))}
        empty={
          <Empty
            icon={Contact}
            title={t('No sessions', 'Tidak ada sesi', 'セッションはありません')}
            text={t(
              'A session begins when a visitor opens the chat.',
              'Sesi dimulai saat pengunjung membuka obrolan.',
              '訪問者がチャットを開くとセッションが始まります。',
            )}
          />
        }
        columns={[
          [WORDS.session, ({ id }) => <VisitorLink sessionId={id} />],
          [WORDS.agent, (session) => session.agentId],
          [
            WORDS.status,
            ({ loggedIn }) =>
              loggedIn ? (
                <Badge color="teal">{WORDS.loggedIn}</Badge>
              ) : (
                <Badge color="gray">{t('Anonymous', 'Anonim', '匿名')}</Badge>
              ),
          ],
          [WORDS.created, ({ createdAt }) => formatTime(createdAt)],
          [
            t('Login ends', 'Login berakhir', 'ログイン期限'),
            ({ endsAt }) => (endsAt ? formatTime(endsAt) : '–'),
          ],
          [
            '',
            ({ id }) => (
              <>
                <IconButton icon={Ban} label={WORDS.revoke} onClick={() => askToRevoke(id)} />
                <IconButton icon={Eraser} label={ERASE} onClick={() => askToErase(id)} />
              </>
            ),
          ],
        ]}
      />
    </Page>
  );
}
