import { Alert, Button, Group, Input, Text } from '@mantine/core';
import type { HttpAction, Method } from '@wakil/contracts';
import { useDraft } from '../agents/use-draft';
import { ArgTable } from '../calls/arg-table';
import { isWrite, RequestSection, SuccessSection } from '../calls/request-sections';
import { append, type Field } from '../forms/field';
import { partOf } from '../forms/hosts';
import { ListField } from '../forms/inputs';
import { MapField } from '../forms/map-field';
import { t } from '../language/language';
import { WORDS } from '../language/words';
import { Section } from '../shell/page';
import { knownContext, needsOf } from './action-kinds';
import { PrivateSection } from './private-section';

export const ARGS_ABOUT = t(
  'What the model reads from the conversation, or a flow passes in.',
  'Yang dibaca model dari percakapan, atau diberikan oleh alur.',
  'モデルが会話から読み取る値、またはフローが渡す値です。',
);
export const KEPT_FIELDS = t('Fields to keep', 'Kolom yang diambil', '残すフィールド');
export const SAVE_TO_CONTEXT = t('Save to context', 'Simpan ke konteks', 'コンテキストに保存');

function HostNotice({ url }: { url: Field<string> }) {
  const hosts = useDraft().agent.at('allowedHosts');
  const host = partOf(url.value, 'hostname');
  if (!host || hosts.value?.some((allowed) => allowed.toLowerCase() === host)) return null;
  function allow(host: string) {
    append(hosts, host);
    // Clears the fault that the host was.
    url.set(url.value);
  }
  return (
    <Alert color="yellow" role="status" py={6} px="sm">
      <Group justify="space-between" gap="xs">
        <Text>
          {t(
            `The agent may not call ${host} yet.`,
            `Agen belum boleh memanggil ${host}.`,
            `このエージェントはまだ ${host} を呼び出せません。`,
          )}
        </Text>
        <Button size="compact-sm" variant="default" onClick={() => allow(host)}>
          {t('Allow this host', 'Izinkan host ini', 'このホストを許可')}
        </Button>
      </Group>
    </Alert>
  );
}

export function HttpSections({ action }: { action: Field<HttpAction> }) {
  const { agent } = useDraft();
  const contextFields = action.value.private ? knownContext(agent.value) : undefined;
  function confirmWrites(method: Method) {
    if (method !== 'GET' && !isWrite(action.value.request) && action.value.confirm)
      action.at('confirm').at('enabled').set(true);
  }
  return (
    <>
      <RequestSection
        request={action.at('request')}
        args={action.value.args}
        contextFields={contextFields}
        defaultTimeoutMs={5000}
        onMethod={confirmWrites}
      >
        <HostNotice url={action.at('request').at('url')} />
      </RequestSection>
      <Section title={WORDS.arguments} about={ARGS_ABOUT}>
        <ArgTable field={action.at('args')} contextFields={contextFields} />
      </Section>
      <PrivateSection field={action.at('private')} needs={needsOf(action.value, agent.value).context} />
      <SuccessSection field={action.at('success')} />
      <Section title={t('Reply', 'Balasan', '応答')}>
        <ListField
          split={['\n']}
          label={KEPT_FIELDS}
          placeholder={t('The whole reply', 'Seluruh balasan', '応答全体')}
          description={t(
            'Paths like $.status. The model and the log see only these.',
            'Jalur seperti $.status. Model dan log hanya melihat ini.',
            '$.status のようなパスです。モデルとログにはこれだけが渡ります。',
          )}
          field={action.at('fields')}
        />
        <Input.Wrapper
          labelElement="div"
          label={SAVE_TO_CONTEXT}
          description={t(
            "For a login or a refresh: the visitor's id and tokens.",
            'Untuk login atau penyegaran: ID dan token pengunjung.',
            'ログインや更新のアクションで、訪問者のIDやトークンを保存します。',
          )}
        >
          <MapField
            field={action.at('saveToContext')}
            name={[t('Context field', 'Kolom konteks', 'コンテキストの項目'), 'token']}
            value={[WORDS.path, '$.access_token']}
            add={t('Add a field', 'Tambah kolom', '項目を追加')}
          />
        </Input.Wrapper>
      </Section>
    </>
  );
}
