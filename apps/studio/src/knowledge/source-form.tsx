import { Button, Group, Stack } from '@mantine/core';
import { ApiError, type Schemas, unwrap } from '@wakil/client';
import { Source } from '@wakil/contracts';
import { stringifyJson } from '@wakil/json';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { api, byId } from '../api/api';
import { announce, cache, useChange } from '../api/cache';
import { ask } from '../controls/buttons';
import { Page, Section } from '../controls/page';
import { ConflictDialog } from '../forms/conflict-dialog';
import { FormErrors } from '../forms/form-frame';
import { ChoiceField, TextField } from '../forms/inputs';
import { NameFields, requireNewId } from '../forms/name-fields';
import { useForm } from '../forms/use-form';
import { SKIP_LEAVE_GUARD, useLeaveGuard } from '../forms/use-leave-guard';
import { LANGUAGE_NAMES, phrases } from '../language/language';
import { EditedTeam, TeamField } from '../teams/team-fields';
import { explainUse } from './explain-use';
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
    await navigate('/knowledge', SKIP_LEAVE_GUARD);
  });
  const text = phrases.sources.deleteWarning;
  return (
    <Button
      color="red"
      variant="light"
      onClick={() =>
        ask({
          title: phrases.general.deleteQuestion(name),
          text,
          yes: phrases.general.delete,
          onYes: () => remove.mutate(),
        })
      }
    >
      {phrases.general.delete}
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
        announce(phrases.general.saved);
        await navigate(`/knowledge/${id}/${source.live ? 'settings' : 'records'}`, SKIP_LEAVE_GUARD);
      } catch (error) {
        if (!base || !(error instanceof ApiError) || error.code !== 'conflict') throw error;
        setTheirs(await unwrap(api.GET('/v1/knowledge/{id}', byId(id))));
      }
    });
  return (
    <div className="split">
      <Stack>
        <Section title={phrases.general.generalSection}>
          {saved ? (
            <TextField required label={phrases.general.name} field={form.at('name')} />
          ) : (
            <NameFields name={form.at('name')} id={form.at('id')} example={phrases.sources.nameExample} />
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
            <Button loading={form.isBusy} onClick={() => void save()}>
              {phrases.sources.saveAndSync}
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
  <Page title={NEW_SOURCE} parent={['/knowledge', phrases.general.knowledge]}>
    <SourceForm />
  </Page>
);

export const SourceSettingsTab = () => <SourceForm saved={useSource()} />;
