import { Button, Group, Stack } from '@mantine/core';
import { ApiError, type Schemas, unwrap } from '@wakil/client';
import { Source } from '@wakil/contracts';
import { stringifyJson } from '@wakil/json';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { api, byId } from '../api/api';
import { announce, cache, useChange } from '../api/cache';
import { ConflictDialog } from '../forms/conflict-dialog';
import { FormTrouble } from '../forms/form-frame';
import { ChoiceField, TextField } from '../forms/inputs';
import { NameFields, requireNewId } from '../forms/name-fields';
import { useForm } from '../forms/use-form';
import { PAST_GUARD, useLeaveGuard } from '../forms/use-leave-guard';
import { LANGUAGE_NAMES, t } from '../language/language';
import { deleteQuestion, WORDS } from '../language/words';
import { ask } from '../shell/buttons';
import { Page, Section } from '../shell/page';
import { explainUse } from './in-use';
import { useSource } from './source-page';
import { SourceSections } from './source-sections';
import { SourceTest } from './source-test';
import { NEW_SOURCE } from './sources-page';

type Edited = Source & { id: string };

const BLANK: Edited = { id: '', name: '', request: { url: '' } };

const editedOf = (saved: Schemas['SavedSource']) =>
  Object.fromEntries(
    Object.entries(saved).filter(([name]) => name === 'id' || !Source.reported.includes(name)),
  ) as unknown as Edited;

function DeleteButton({ id, name }: Schemas['SavedSource']) {
  const navigate = useNavigate();
  const remove = useChange(async () => {
    await unwrap(api.DELETE('/v1/knowledge/{id}', byId(id))).catch(explainUse);
    await navigate('/knowledge', PAST_GUARD);
  });
  const text = t('Its records go with it.', 'Rekamannya ikut terhapus.', 'レコードも削除されます。');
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
  // `saved` follows the server, while this is what the edit began from.
  const [base, setBase] = useState(saved);
  const [theirs, setTheirs] = useState<Schemas['SavedSource']>();
  const before = base ? editedOf(base) : BLANK;
  const form = useForm(before);
  const navigate = useNavigate();
  const isDirty = stringifyJson(form.value) !== stringifyJson(before);
  useLeaveGuard(isDirty, saved ? `/knowledge/${saved.id}/settings` : '/new-source');

  function rebase(onto: Schemas['SavedSource'], edited = editedOf(onto)) {
    cache.setQueryData(['source', onto.id], onto);
    setBase(onto);
    setTheirs(undefined);
    form.set(edited);
  }
  const save = () =>
    form.submit(async ({ id, ...body }) => {
      requireNewId(id, []);
      const params = { path: { id }, query: { ifRevision: base?.revision ?? 'none' } };
      try {
        const source = await unwrap(api.PUT('/v1/knowledge/{id}', { params, body })).catch(explainUse);
        rebase(source);
        announce(WORDS.saved);
        await navigate(`/knowledge/${id}/${source.live ? 'settings' : 'records'}`, PAST_GUARD);
      } catch (error) {
        if (!base || !(error instanceof ApiError) || error.code !== 'conflict') throw error;
        setTheirs(await unwrap(api.GET('/v1/knowledge/{id}', byId(id))));
      }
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
      {theirs && (
        <ConflictDialog
          base={before}
          mine={form.value}
          theirs={editedOf(theirs)}
          onChoose={(edited) => rebase(theirs, edited)}
          onClose={() => setTheirs(undefined)}
        />
      )}
    </div>
  );
}

export const NewSourcePage = () => (
  <Page title={NEW_SOURCE} parent={['/knowledge', WORDS.knowledge]}>
    <SourceForm />
  </Page>
);

export const SourceSettingsTab = () => <SourceForm saved={useSource()} />;
