import { Badge, Button, NavLink, Paper, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { unwrap } from '@wakil/client';
import type { Agent } from '@wakil/contracts';
import { useDraft } from '../agents/use-draft';
import { api, byId } from '../api/api';
import { announce, useChange } from '../api/cache';
import { useActorName } from '../api/lists';
import { formatTime } from '../language/formats';
import { t } from '../language/language';
import { versionName, WORDS } from '../language/words';
import { ask } from '../shell/buttons';
import { Section } from '../shell/page';
import { Loaded } from '../shell/states';
import { useAddress } from '../shell/use-address';
import { Changes } from './changes';

const ROLL_BACK = t('Roll back', 'Kembalikan', 'ロールバック');
const TO_DRAFT = t('Copy into the draft', 'Salin ke draf', '下書きにコピー');

function VersionSection({ version }: { version: number }) {
  const { id, form, stored } = useDraft();
  const isLive = version === stored.publishedVersion;
  const rollBack = useChange(async () => {
    await unwrap(api.POST('/v1/agents/{id}/rollback', { ...byId(id), body: { version } }));
    announce(
      t(
        `Rolled back to version ${version}`,
        `Dikembalikan ke versi ${version}`,
        `バージョン${version}に戻しました`,
      ),
    );
  });
  const copy = useChange(async () => {
    const { agent } = await unwrap(
      api.GET('/v1/agents/{id}/versions/{version}', { params: { path: { id, version } } }),
    );
    form.set(agent as Agent);
  });
  const askToRollBack = () =>
    ask({
      title: versionName(version),
      text: t(
        'It is published again, as a new version. The draft stays as it is.',
        'Versi ini diterbitkan lagi sebagai versi baru. Draf tidak berubah.',
        '新しいバージョンとして再公開されます。下書きは変わりません。',
      ),
      yes: ROLL_BACK,
      onYes: () => rollBack.mutate(),
    });
  const askToCopy = () =>
    ask({
      title: versionName(version),
      text: t(
        'It replaces the draft that you are editing.',
        'Versi ini menggantikan draf yang sedang Anda ubah.',
        '編集中の下書きが置き換えられます。',
      ),
      yes: TO_DRAFT,
      onYes: () => copy.mutate(),
    });
  const from = isLive ? Math.max(1, version - 1) : undefined;
  return (
    <Section
      title={versionName(version)}
      about={
        isLive
          ? t(
              'What it changed from the version before.',
              'Perubahannya dari versi sebelumnya.',
              '前のバージョンからの変更点です。',
            )
          : t(
              'What rolling back to it would change.',
              'Yang akan berubah jika dikembalikan ke versi ini.',
              'このバージョンに戻した場合の変更点です。',
            )
      }
      control={
        <>
          <Button variant="default" size="xs" onClick={askToCopy}>
            {TO_DRAFT}
          </Button>
          {!isLive && (
            <Button variant="default" size="xs" loading={rollBack.isPending} onClick={askToRollBack}>
              {ROLL_BACK}
            </Button>
          )}
        </>
      }
    >
      {from === version ? (
        <Text c="dimmed">
          {t('This is the first version.', 'Ini versi pertama.', '最初のバージョンです。')}
        </Text>
      ) : (
        <Changes id={id} from={from} to={version} />
      )}
    </Section>
  );
}

export function VersionsTab() {
  const { id, stored, isDirty } = useDraft();
  const versions = useQuery({
    queryKey: ['versions', id],
    queryFn: () => unwrap(api.GET('/v1/agents/{id}/versions', byId(id))),
  });
  const [{ version: chosen }, choose] = useAddress<'version'>();
  const nameOf = useActorName();
  return (
    <Loaded query={versions}>
      {({ items }) => (
        <div className="split versions">
          <Paper withBorder p={6}>
            <NavLink
              component="button"
              label={WORDS.draft}
              active={!chosen}
              onClick={() => choose({ version: null })}
            />
            {items.map(({ version, publishedAt, publishedBy }) => (
              <NavLink
                key={version}
                component="button"
                label={versionName(version)}
                description={`${formatTime(publishedAt)} · ${nameOf(publishedBy)}`}
                rightSection={
                  version === stored.publishedVersion && (
                    <Badge color="teal">{t('Live', 'Aktif', '公開中')}</Badge>
                  )
                }
                active={chosen === String(version)}
                onClick={() => choose({ version: String(version) })}
              />
            ))}
          </Paper>
          {chosen ? (
            <VersionSection version={Number(chosen)} />
          ) : (
            <Section
              title={WORDS.draft}
              about={
                isDirty
                  ? t(
                      'Save the draft to see your latest changes here.',
                      'Simpan draf untuk melihat perubahan terbaru di sini.',
                      '最新の変更を見るには下書きを保存してください。',
                    )
                  : t(
                      'What publishing would change.',
                      'Yang akan berubah jika diterbitkan.',
                      '公開した場合の変更点です。',
                    )
              }
            >
              <Changes id={id} />
            </Section>
          )}
        </div>
      )}
    </Loaded>
  );
}
