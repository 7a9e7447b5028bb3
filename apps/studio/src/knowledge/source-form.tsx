import { Button, Group, Stack } from '@mantine/core';
import { ApiError, type Schemas, unwrap } from '@wakil/client';
import { Source } from '@wakil/contracts';
import { sourceWithoutCredentials } from '@wakil/drafts';
import { useEffect } from 'react';
import { useNavigate } from 'react-router';
import { api, byId } from '../api/api';
import { announce, cache, useChange } from '../api/cache';
import { useSecrets } from '../api/lists';
import { askToDelete } from '../controls/buttons';
import { Page, Section } from '../controls/page';
import { EditorNotices, UndoButtons, useSaveKey } from '../editor/editor-controls';
import { useEditor } from '../editor/use-editor';
import { FormErrors } from '../forms/form-frame';
import { ChoiceField, TextField } from '../forms/inputs';
import { NameFields, requireNewId } from '../forms/name-fields';
import { SKIP_LEAVE_GUARD } from '../editor/use-editor-guard';
import { LANGUAGE_NAMES, phrases } from '../language/language';
import { EditedTeam, TeamField } from '../teams/team-fields';
import { explainUse } from './explain-use';
import { useSource } from './source-page';
import { SourceSections } from './source-sections';
import { SourceTest } from './source-test';
import { NEW_SOURCE } from './sources-page';

type Edited = Source & { id: string };

const BLANK: Edited = { id: '', name: '', request: { url: '' } };

const revisionOf = (saved: Schemas['SavedSource']) => ({
  value: Object.fromEntries(
    Object.entries(saved).filter(([name]) => name === 'id' || !Source.reported.includes(name)),
  ) as unknown as Edited,
  revision: saved.revision,
});

function DeleteButton({
  source: { id, name },
  onDeleted,
}: {
  source: Schemas['SavedSource'];
  onDeleted: () => void;
}) {
  const navigate = useNavigate();
  const remove = useChange(async () => {
    await unwrap(api.DELETE('/v1/knowledge/{id}', byId(id))).catch(explainUse);
    onDeleted();
    await navigate('/knowledge', SKIP_LEAVE_GUARD);
  });
  const text = phrases.sources.deleteWarning;
  return (
    <Button color="red" variant="light" onClick={() => askToDelete(name, text, () => remove.mutate())}>
      {phrases.general.delete}
    </Button>
  );
}

function SourceForm({ saved }: { saved?: Schemas['SavedSource'] }) {
  const editor = useEditor({
    home: saved ? `/knowledge/${saved.id}/settings` : '/new-source',
    stored: saved ? revisionOf(saved) : { value: BLANK, revision: 'none' },
    withoutCredentials: sourceWithoutCredentials,
  });
  const { form, base } = editor;
  const navigate = useNavigate();
  // A secret that is stored or given another host may have mended them.
  const secrets = useSecrets().data;
  useEffect(() => form.setFaults([]), [secrets]);

  const save = () =>
    void form.submit(async (edited) => {
      const { id, ...body } = edited;
      requireNewId(id, []);
      const params = { path: { id }, query: { ifRevision: base.revision } };
      try {
        const source = await unwrap(api.PUT('/v1/knowledge/{id}', { params, body })).catch(explainUse);
        cache.setQueryData(['source', id], source);
        editor.onSaved(edited, revisionOf(source));
        if (!saved) editor.stopKeeping();
        announce(phrases.general.saved);
        await navigate(`/knowledge/${id}/${source.live ? 'settings' : 'records'}`, SKIP_LEAVE_GUARD);
      } catch (error) {
        if (!saved || !(error instanceof ApiError) || error.code !== 'conflict') throw error;
        editor.setTheirs(revisionOf(await unwrap(api.GET('/v1/knowledge/{id}', byId(id)))));
      }
    });
  useSaveKey(save);
  return (
    <div className="split">
      <Stack>
        <EditorNotices editor={editor} />
        <Section title={phrases.general.generalSection}>
          {saved ? (
            <TextField required label={phrases.general.name} field={form.at('name')} />
          ) : (
            <NameFields
              kind="source"
              name={form.at('name')}
              id={form.at('id')}
              example={phrases.sources.nameExample}
            />
          )}
          <div className="pair">
            <TextField label={phrases.general.description} field={form.at('description')} />
            <ChoiceField
              label={phrases.general.language}
              placeholder={phrases.sources.anyLanguage}
              options={LANGUAGE_NAMES}
              field={form.at('language')}
            />
          </div>
          <TeamField field={form.at('team')} />
        </Section>
        <EditedTeam value={form.value.team}>
          <SourceSections source={form} />
        </EditedTeam>
        <Stack className="save-bar" gap="xs">
          <FormErrors form={form} />
          <Group justify="space-between">
            <Group gap="xs">
              <Button loading={form.isBusy} onClick={save}>
                {phrases.sources.saveAndSync}
              </Button>
              <UndoButtons editor={editor} />
            </Group>
            {saved && <DeleteButton source={saved} onDeleted={editor.stopKeeping} />}
          </Group>
        </Stack>
      </Stack>
      <SourceTest source={form} onFaults={form.setFaults} />
    </div>
  );
}

export const NewSourcePage = () => (
  <Page title={NEW_SOURCE} parent={['/knowledge', phrases.general.knowledge]}>
    <SourceForm />
  </Page>
);

export const SourceSettingsTab = () => <SourceForm saved={useSource()} />;
