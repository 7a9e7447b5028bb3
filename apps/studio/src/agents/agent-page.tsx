import { Alert, Button, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { isSameAgent } from '@wakil/drafts';
import { CircleAlert } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Outlet, useParams } from 'react-router';
import { announce } from '../api/cache';
import { allowPictures } from '../chat/pictures';
import { Page, TabLinks } from '../controls/page';
import { LoadedPage } from '../controls/states';
import { FaultList, tabOf } from '../draft/fault-list';
import { readStored, type Stored, useDraftState } from '../draft/use-draft';
import { EditorNotices, UndoButtons, useSaveKey } from '../editor/editor-controls';
import { phrases } from '../language/language';
import { EditedTeam } from '../teams/team-fields';
import { PublishDialog } from '../versions/publish-dialog';
import { WaitingPublication } from '../versions/second-person';
import { PublishedBadge } from './agents-page';

const PARENT: [string, string] = ['/agents', phrases.general.agents];
const TABS = {
  actions: phrases.general.actions,
  flow: phrases.agents.flowAndPreview,
  context: phrases.agents.loginAndContext,
  settings: phrases.general.settings,
  embed: phrases.agents.embed,
  channels: phrases.channels.title,
  versions: phrases.agents.versions,
};

function AgentEditor({ id, stored }: { id: string; stored: Stored }) {
  const draft = useDraftState(id, stored);
  const { editor, form, agent, isDirty } = draft;
  const [isPublishing, publishing] = useDisclosure();

  async function save(then: () => unknown) {
    if (!form.isBusy && (await draft.save())) then();
  }
  const saveDraft = () => void save(() => announce(phrases.agents.draftSaved));
  useSaveKey(saveDraft);

  return (
    <Page
      title={form.value.name || id}
      parent={PARENT}
      badges={
        <PublishedBadge
          version={stored.publishedVersion}
          draftDiffers={stored.live && !isSameAgent(stored.live, form.value)}
        />
      }
      buttons={
        <>
          <Text c="dimmed" mr={isDirty ? 4 : -10} role="status">
            {isDirty && phrases.agents.unsavedChanges}
          </Text>
          <UndoButtons editor={editor} />
          <Button variant="default" loading={form.isBusy} onClick={saveDraft}>
            {phrases.agents.saveDraft}
          </Button>
          <Button onClick={() => void save(publishing.open)}>{phrases.general.publish}</Button>
        </>
      }
    >
      <TabLinks
        tabs={Object.entries(TABS).map(([to, name]) => ({
          to,
          name,
          count: agent.faults.filter(({ path }) => tabOf(path) === to).length,
        }))}
      />
      <EditedTeam value={form.value.team}>
        {(form.failure ?? (draft.wasRefused && form.faults.length > 0)) && (
          <Alert
            color="red"
            mb="md"
            icon={<CircleAlert />}
            title={isDirty && phrases.agents.draftNotSaved}
            ref={scrollToAlert}
          >
            {form.failure ?? <FaultList draft={draft} />}
          </Alert>
        )}
        <EditorNotices editor={editor} />
        <WaitingPublication draft={draft} />
        <Outlet context={draft} />
        {isPublishing && <PublishDialog draft={draft} onClose={publishing.close} />}
      </EditedTeam>
    </Page>
  );
}

function scrollToAlert(alert: HTMLElement | null) {
  alert?.scrollIntoView({ block: 'nearest' });
}

/** The page loads again before anything is typed, if its preview could not show the agent's pictures. */
function WithPictures({ id, stored }: { id: string; stored: Stored }) {
  const [mustReload] = useState(() => allowPictures(stored.agent.imageHosts));
  useEffect(() => {
    if (mustReload) location.reload();
  }, []);
  return !mustReload && <AgentEditor id={id} stored={stored} />;
}

export function AgentPage() {
  const { agentId = '' } = useParams();
  // Never from the cache: an edit must begin from the draft as it is now.
  const stored = useQuery({ queryKey: ['agent', agentId], queryFn: () => readStored(agentId), gcTime: 0 });
  return (
    <LoadedPage query={stored} title={agentId} parent={PARENT}>
      {(data) => <WithPictures key={agentId} id={agentId} stored={data} />}
    </LoadedPage>
  );
}
