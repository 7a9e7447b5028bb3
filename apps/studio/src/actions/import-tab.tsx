import { Button, FileButton, Group, SegmentedControl, Stack } from '@mantine/core';
import { type Schemas, unwrap } from '@wakil/client';
import { secretsNamed } from '@wakil/placeholders';
import { Upload } from 'lucide-react';
import { useState } from 'react';
import { api } from '../api/api';
import { Section } from '../controls/page';
import { useDraft } from '../draft/use-draft';
import { ErrorAlert } from '../forms/form-frame';
import { TextField } from '../forms/inputs';
import { phrases } from '../language/language';
import { withOwnSecrets } from '../secrets/with-own-secrets';
import { ImportChoice } from './import-choice';

/** Windows saves text as UTF-16 too, which `File.text` would garble. */
async function textOf(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8').decode(
    bytes,
  );
}

export function ImportTab() {
  const { agent, importing: form } = useDraft();
  const { fileName } = form.value;
  const [last, setLast] = useState<{ asked: object; imported: Schemas['Imported'] }>();
  const isCurl = form.value.format === 'curl';
  async function read() {
    setLast(undefined);
    // People paste a command without looking at the switch.
    const format = /^\s*(```\w*\s+)?([^\n]{0,200}[$%>&] ?)?curl(\.exe)?\s/i.test(form.value.text)
      ? 'curl'
      : form.value.format;
    form.at('format').set(format);
    const asked = form.latest();
    const found = await form.submit(({ fileName, ...body }) =>
      unwrap(api.POST('/v1/agents/import', { body: { ...body, withValues: true } })),
    );
    const inDraft = (agent.value.actions ?? []).flatMap((action) =>
      action.type === 'http' ? secretsNamed(action.request) : [],
    );
    if (found) setLast({ asked, imported: format === 'curl' ? withOwnSecrets(found, inDraft) : found });
  }
  async function choose(file: File | null) {
    form.at('fileName').set(file?.name);
    form.at('text').set(file ? await textOf(file) : '');
  }
  const text = form.at('text');
  return (
    <Stack className="narrow">
      <Section title={phrases.importing.title} about={phrases.importing.intro}>
        <Group justify="space-between">
          <SegmentedControl
            aria-label={phrases.importing.format}
            value={form.value.format}
            onChange={(format) => form.at('format').set(format)}
            data={[
              { value: 'openapi', label: 'OpenAPI' },
              { value: 'curl', label: 'curl' },
            ]}
          />
          {fileName ? (
            <Button variant="default" onClick={() => void choose(null)}>
              {phrases.importing.removeFile}
            </Button>
          ) : (
            <FileButton onChange={(file) => void choose(file)}>
              {(props) => (
                <Button variant="default" leftSection={<Upload />} {...props}>
                  {phrases.importing.chooseFile}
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
          label={isCurl ? phrases.importing.commands : phrases.importing.description}
          placeholder={isCurl ? "curl https://api.shop.example/orders -H 'X-API-Key: …'" : 'openapi: 3.1.0'}
          field={fileName ? { ...text, value: fileName } : text}
        />
        <TextField
          code
          label={phrases.general.baseUrl}
          description={phrases.importing.baseUrlHint}
          field={form.at('baseUrl')}
        />
        {!isCurl && (
          <TextField
            code
            label={phrases.importing.clientId}
            description={phrases.importing.clientIdHint}
            field={form.at('clientId')}
          />
        )}
        <ErrorAlert>{form.failure ?? form.ownError}</ErrorAlert>
        <Button w="fit-content" variant="light" loading={form.isBusy} onClick={() => void read()}>
          {phrases.importing.findActions}
        </Button>
      </Section>
      {last?.asked === form.value && <ImportChoice imported={last.imported} />}
    </Stack>
  );
}
