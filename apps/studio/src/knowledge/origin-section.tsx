import { Button, FileButton, Group, Input, SegmentedControl, Text } from '@mantine/core';
import { uploadFile } from '@wakil/client';
import type { Source, SourceFile } from '@wakil/contracts';
import { Upload } from 'lucide-react';
import { useRef } from 'react';
import { api } from '../api/api';
import { useChange } from '../api/cache';
import { Section } from '../controls/page';
import type { Field } from '../forms/field';
import { TextField } from '../forms/inputs';
import { switchChoice } from '../forms/switching';
import { phrases } from '../language/language';

const KINDS = '.csv,.tsv,.xlsx,.xls,.ods,.pdf,.docx,.md,.txt,.html,.json,.jsonl,.xml';
const OF_REQUESTS = ['request', 'args', 'success', 'pagination', 'refresh'] as const;
const BLANKS: Partial<Source> = { request: { url: '' }, file: { name: '' } };

function FileFields({ file }: { file: Field<SourceFile> }) {
  const upload = useChange(async (chosen: File) => {
    const { sha256 } = await uploadFile(api, chosen);
    file.at('name').set(chosen.name);
    file.at('sha256').set(sha256);
  });
  const reset = useRef<() => void>(null);
  // The same file may be chosen again, after an edit.
  const choose = (chosen: File | null) =>
    chosen && upload.mutate(chosen, { onSettled: () => reset.current?.() });
  const hasFault = file.at('name').error ?? file.at('sha256').error;
  return (
    <>
      <Input.Wrapper description={phrases.sources.fileHint} error={hasFault && phrases.sources.fileNeeded}>
        <Group my={6}>
          <FileButton accept={KINDS} resetRef={reset} onChange={choose}>
            {(props) => (
              <Button
                {...props}
                data-path={file.path}
                variant="default"
                leftSection={<Upload />}
                loading={upload.isPending}
              >
                {phrases.sources.chooseFile}
              </Button>
            )}
          </FileButton>
          <Text className="wraps">{file.value.name}</Text>
        </Group>
      </Input.Wrapper>
      <TextField
        code
        label={phrases.sources.publishedAt}
        description={phrases.sources.publishedAtHint}
        field={file.at('link')}
      />
    </>
  );
}

/** Chooses between an address and an uploaded file. What was typed for one comes back with it. */
export function OriginSection({ source }: { source: Field<Source> }) {
  const { file } = source.value;
  function choose(origin: string) {
    for (const name of [...OF_REQUESTS, 'file'] as const)
      switchChoice(
        source.at(name),
        file ? 'file' : 'request',
        origin,
        name === origin ? BLANKS[name] : undefined,
      );
  }
  return (
    <Section title={phrases.sources.origin} about={file ? undefined : phrases.sources.addressHint}>
      <SegmentedControl
        aria-label={phrases.sources.origin}
        value={file ? 'file' : 'request'}
        onChange={choose}
        data={[
          { value: 'request', label: phrases.sources.fromAddress },
          { value: 'file', label: phrases.sources.fromFile },
        ]}
      />
      {file && <FileFields file={source.at('file') as Field<SourceFile>} />}
    </Section>
  );
}
