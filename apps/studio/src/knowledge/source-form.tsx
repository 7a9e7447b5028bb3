import { Button, Group, Stack } from '@mantine/core';
import { type Schemas, unwrap } from '@wakil/client';
import { Source } from '@wakil/contracts';
import { stringifyJson } from '@wakil/json';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { api, byId } from '../api/api';
import { announce, cache, useChange } from '../api/cache';
import { readSources } from '../api/lists';
import { FormTrouble } from '../forms/form-frame';
import { ChoiceField, TextField } from '../forms/inputs';
import { NameFields, requireNewId } from '../forms/name-fields';
import { useForm } from '../forms/use-form';
import { PAST_GUARD, useLeaveGuard } from '../forms/use-leave-guard';
import { LANGUAGE_NAMES, t } from '../language/language';
import { deleteQuestion, WORDS } from '../language/words';
import { ask } from '../shell/buttons';
import { Page, Section } from '../shell/page';
import { useSource } from './source-page';
import { SourceSections } from './source-sections';
import { SourceTest } from './source-test';
import { NEW_SOURCE } from './sources-page';

const definitionOf = (saved: Schemas['SavedSource']) =>
  Object.fromEntries(
    Object.entries(saved).filter(([name]) => !Source.reported.includes(name)),
  ) as unknown as Source;

function DeleteButton({ id, name }: Schemas['SavedSource']) {
  const navigate = useNavigate();
  const remove = useChange(async () => {
    await unwrap(api.DELETE('/v1/knowledge/{id}', byId(id)));
    await navigate('/knowledge', PAST_GUARD);
  });
  const text = t(
    'Its records go with it, and agents can no longer search it.',
    'Rekamannya ikut terhapus, dan agen tidak dapat mencarinya lagi.',
    'レコードも削除され、エージェントは検索できなくなります。',
  );
  return (
    <Button
      color="red"
      variant="light"
      onClick={() =>
        ask({ title: deleteQuestion(name), text, yes: WORDS.delete, onYes: () => remove.mutate() })
      }
    >
      {WORDS.delete}
    </Button>
  );
}

function SourceForm({ saved }: { saved?: Schemas['SavedSource'] }) {
  const [base] = useState(() => ({
    id: saved?.id ?? '',
    ...(saved ? definitionOf(saved) : { name: '', request: { url: '' } }),
  }));
  const form = useForm<Source & { id: string }>(base);
  const navigate = useNavigate();
  const isDirty =
    stringifyJson(form.value) !== stringifyJson(saved ? { id: saved.id, ...definitionOf(saved) } : base);
  useLeaveGuard(isDirty, saved ? `/knowledge/${saved.id}/settings` : '/new-source');
  const save = () =>
    form.submit(async ({ id, ...body }) => {
      if (!saved)
        requireNewId(
          id,
          (await readSources()).map((source) => source.id),
        );
      const source = await unwrap(api.PUT('/v1/knowledge/{id}', { ...byId(id), body }));
      cache.setQueryData(['source', id], source);
      announce(WORDS.saved);
      await navigate(`/knowledge/${id}/${source.live ? 'settings' : 'records'}`, PAST_GUARD);
    });
  return (
    <div className="split">
      <Stack>
        <Section title={t('General', 'Umum', '基本')}>
          {saved ? (
            <TextField required label={WORDS.name} field={form.at('name')} />
          ) : (
            <NameFields
              name={form.at('name')}
              id={form.at('id')}
              example={t('Product catalogue', 'Katalog produk', '商品カタログ')}
            />
          )}
          <div className="pair">
            <TextField label={WORDS.description} field={form.at('description')} />
            <ChoiceField
              label={WORDS.language}
              placeholder={t('Any', 'Apa saja', '指定なし')}
              options={LANGUAGE_NAMES}
              field={form.at('language')}
            />
          </div>
        </Section>
        <SourceSections source={form} />
        <Stack className="save-bar" gap="xs">
          <FormTrouble form={form} />
          <Group justify="space-between">
            <Button loading={form.isBusy} onClick={() => void save()}>
              {t('Save and sync', 'Simpan dan sinkronkan', '保存して同期')}
            </Button>
            {saved && <DeleteButton {...saved} />}
          </Group>
        </Stack>
      </Stack>
      <SourceTest source={form} onFaults={form.setFaults} />
    </div>
  );
}

export const NewSourcePage = () => (
  <Page title={NEW_SOURCE} parent={['/knowledge', WORDS.knowledge]}>
    <SourceForm />
  </Page>
);

export const SourceSettingsTab = () => <SourceForm saved={useSource()} />;
