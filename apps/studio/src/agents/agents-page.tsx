import { Badge, Group } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { unwrap } from '@wakil/client';
import { Bot } from 'lucide-react';
import { useNavigate } from 'react-router';
import { api } from '../api/api';
import { readAgents } from '../api/lists';
import { NewButton } from '../controls/buttons';
import { List, NameCell } from '../controls/list';
import { Page } from '../controls/page';
import { Empty, Loaded } from '../controls/states';
import { FormDialog } from '../forms/form-frame';
import { ChoiceField } from '../forms/inputs';
import { NameFields, requireNewId } from '../forms/name-fields';
import { useForm } from '../forms/use-form';
import { formatTime } from '../language/formats';
import { language, LANGUAGE_NAMES, phrases } from '../language/language';
import { teamColumns, TeamField } from '../teams/team-fields';

const NEW_AGENT = phrases.agents.newAgent;

export const PublishedBadge = ({ version, draftDiffers }: { version?: number; draftDiffers?: boolean }) =>
  version ? (
    <>
      <Badge color="teal">{phrases.agents.liveVersion(version)}</Badge>
      {draftDiffers && <Badge color="yellow">{phrases.agents.draftDiffers}</Badge>}
    </>
  ) : (
    <Badge color="gray">{phrases.agents.notPublished}</Badge>
  );

function AgentDialog({ onClose }: { onClose: () => void }) {
  const form = useForm({ id: '', name: '', language, team: undefined as string | undefined });
  const navigate = useNavigate();
  const create = () =>
    form.submit(async ({ id, ...body }) => {
      requireNewId(id, []);
      await unwrap(
        api.PUT('/v1/agents/{id}', { params: { path: { id }, query: { ifRevision: 'none' } }, body }),
      );
      await navigate(`/agents/${id}/actions`);
    });
  return (
    <FormDialog
      title={NEW_AGENT}
      form={form}
      submit={phrases.general.create}
      onSubmit={create}
      onClose={onClose}
    >
      <NameFields
        kind="agent"
        name={form.at('name')}
        id={form.at('id')}
        example={phrases.agents.nameExample}
      />
      <ChoiceField
        required
        label={phrases.general.language}
        options={LANGUAGE_NAMES}
        field={form.at('language')}
      />
      <TeamField field={form.at('team')} />
    </FormDialog>
  );
}

export function AgentsPage() {
  const agents = useQuery({ queryKey: ['agents'], queryFn: readAgents });
  const [isAdding, adding] = useDisclosure();
  return (
    <Page
      title={phrases.general.agents}
      about={phrases.agents.intro}
      buttons={<NewButton onClick={adding.open}>{NEW_AGENT}</NewButton>}
    >
      <Loaded query={agents}>
        {(items) => (
          <List
            items={items}
            empty={<Empty icon={Bot} title={phrases.agents.empty} text={phrases.agents.emptyHint} />}
            columns={[
              [
                phrases.general.name,
                ({ id, name }) => <NameCell to={`/agents/${id}/actions`} name={name} note={id} />,
              ],
              ...teamColumns(items),
              [
                phrases.general.status,
                ({ publishedVersion, draftDiffers, awaitsApproval }) => (
                  <Group gap={6}>
                    <PublishedBadge version={publishedVersion} draftDiffers={draftDiffers} />
                    {awaitsApproval && <Badge color="yellow">{phrases.releases.waiting}</Badge>}
                  </Group>
                ),
              ],
              [phrases.general.updated, ({ updatedAt }) => formatTime(updatedAt)],
            ]}
          />
        )}
      </Loaded>
      {isAdding && <AgentDialog onClose={adding.close} />}
    </Page>
  );
}
