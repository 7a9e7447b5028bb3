import { Button, FileButton, Group, SegmentedControl, Stack } from '@mantine/core';
import { type Schemas, unwrap } from '@wakil/client';
import { secretsNamed } from '@wakil/placeholders';
import { Upload } from 'lucide-react';
import { useState } from 'react';
import { useDraft } from '../agents/use-draft';
import { api } from '../api/api';
import { Trouble } from '../forms/form-frame';
import { TextField } from '../forms/inputs';
import { useForm } from '../forms/use-form';
import { t } from '../language/language';
import { withOwnSecrets } from '../secrets/secret-names';
import { Section } from '../shell/page';
import { ImportChoice } from './import-choice';

/** Windows saves text as UTF-16 too, which `File.text` would garble. */
async function textOf(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8').decode(
    bytes,
  );
}

export function ImportTab() {
  const form = useForm<Schemas['ImportRequest']>({ format: 'openapi', text: '' });
  const { agent } = useDraft();
  const [fileName, setFileName] = useState<string>();
  const [imported, setImported] = useState<Schemas['Imported']>();
  const isCurl = form.value.format === 'curl';
  async function read() {
    setImported(undefined);
    // People paste a command without looking at the switch.
    const format = /^[\s$>]*curl(\.exe)?\s/.test(form.value.text) ? 'curl' : form.value.format;
    form.at('format').set(format);
    const found = await form.submit((body) =>
      unwrap(api.POST('/v1/agents/import', { body: { ...body, format } })),
    );
    setImported(found && format === 'curl' ? withOwnSecrets(found, secretsNamed(agent.value)) : found);
  }
  async function choose(file: File | null) {
    setFileName(file?.name);
    form.at('text').set(file ? await textOf(file) : '');
  }
  const text = form.at('text');
  return (
    <Stack className="narrow">
      <Section
        title={t('Import actions', 'Impor aksi', 'アクションのインポート')}
        about={t(
          'You choose which to add. Credentials become secrets.',
          'Anda memilih mana yang ditambahkan. Kredensial menjadi rahasia.',
          '追加するものを選べます。認証情報はシークレットになります。',
        )}
      >
        <Group justify="space-between">
          <SegmentedControl
            aria-label={t('Format', 'Format', '形式')}
            value={form.value.format}
            onChange={(format) => form.at('format').set(format)}
            data={[
              { value: 'openapi', label: 'OpenAPI' },
              { value: 'curl', label: 'curl' },
            ]}
          />
          {fileName ? (
            <Button variant="default" onClick={() => void choose(null)}>
              {t('Remove the file', 'Hapus berkas', 'ファイルを外す')}
            </Button>
          ) : (
            <FileButton onChange={(file) => void choose(file)}>
              {(props) => (
                <Button variant="default" leftSection={<Upload />} {...props}>
                  {t('Choose a file', 'Pilih berkas', 'ファイルを選択')}
                </Button>
              )}
            </FileButton>
          )}
        </Group>
        <TextField
          required
          code
          rows={fileName ? 1 : 8}
          readOnly={!!fileName}
          label={
            isCurl
              ? t('Commands', 'Perintah', 'コマンド')
              : t(
                  'The description, in JSON or YAML',
                  'Deskripsi dalam JSON atau YAML',
                  '定義（JSONまたはYAML）',
                )
          }
          placeholder={isCurl ? "curl https://api.shop.example/orders -H 'X-API-Key: …'" : 'openapi: 3.1.0'}
          field={fileName ? { ...text, value: fileName } : text}
        />
        <TextField
          code
          label={t('Base URL', 'URL dasar', 'ベースURL')}
          description={t(
            'To call another server than the one that it names.',
            'Untuk memanggil server selain yang tertulis.',
            '記載と異なるサーバーを呼び出す場合に指定します。',
          )}
          field={form.at('baseUrl')}
        />
        <Trouble>{form.failure ?? form.ownError}</Trouble>
        <Button w="fit-content" variant="light" loading={form.isBusy} onClick={() => void read()}>
          {t('Find actions', 'Temukan aksi', 'アクションを探す')}
        </Button>
      </Section>
      {imported && <ImportChoice imported={imported} />}
    </Stack>
  );
}
