import { Badge, Button, NavLink, Paper, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { unwrap } from '@wakil/client';
import { differences } from '@wakil/drafts';
import { api, byId } from '../api/api';
import { announce, useChange } from '../api/cache';
import { useActorName } from '../api/lists';
import { ask } from '../controls/buttons';
import { Section } from '../controls/page';
import { Loaded } from '../controls/states';
import { useAddress } from '../controls/use-address';
import { readVersion, useDraft } from '../draft/use-draft';
import { formatTime } from '../language/formats';
import { phrases } from '../language/language';
import { Changes, Differences } from './changes';

const ROLL_BACK = phrases.versions.rollBack;
const TO_DRAFT = phrases.versions.copyIntoDraft;

function VersionSection({ version }: { version: number }) {
  const draft = useDraft();
  const { id, form, stored } = draft;
  const isLive = version === stored.publishedVersion;
  const rollBack = useChange(async () => {
    const { requestId } = await unwrap(
      api.POST('/v1/agents/{id}/rollback', { ...byId(id), body: { version } }),
    );
    announce(requestId ? phrases.releases.asked : phrases.versions.rolledBack(version));
  });
  const copy = useChange(async () => {
    form.set({ ...(await readVersion(id, version)), team: form.value.team });
  });
  const askToRollBack = () =>
    ask({
      title: phrases.versions.named(version),
      text: phrases.versions.rollBackWarning,
      yes: stored.live?.publishing?.needsApproval ? phrases.releases.ask : ROLL_BACK,
      onYes: () => rollBack.mutate(),
    });
  const askToCopy = () =>
    ask({
      title: phrases.versions.named(version),
      text: phrases.versions.copyWarning,
      yes: TO_DRAFT,
      onYes: () => copy.mutate(),
    });
  const from = isLive ? Math.max(1, version - 1) : undefined;
  return (
    <Section
      title={phrases.versions.named(version)}
      about={isLive ? phrases.versions.changesFromPrevious : phrases.versions.changesOfRollback}
      control={
        <>
          <Button variant="default" size="xs" onClick={askToCopy}>
            {TO_DRAFT}
          </Button>
          {!isLive && (
            <Button variant="default" size="xs" loading={rollBack.isPending} onClick={askToRollBack}>
              {ROLL_BACK}
            </Button>
          )}
        </>
      }
    >
      {from === version ? (
        <Text c="dimmed">{phrases.versions.firstVersion}</Text>
      ) : (
        <Changes draft={draft} from={from} to={version} />
      )}
    </Section>
  );
}

export function VersionsTab() {
  const { id, stored, form } = useDraft();
  const versions = useQuery({
    queryKey: ['versions', id],
    queryFn: () => unwrap(api.GET('/v1/agents/{id}/versions', byId(id))),
  });
  const [{ version: chosen }, choose] = useAddress<'version'>();
  const nameOf = useActorName();
  return (
    <Loaded query={versions}>
      {({ items }) => (
        <div className="split versions">
          <Paper withBorder p={6}>
            <NavLink
              component="button"
              label={phrases.general.draft}
              active={!chosen}
              onClick={() => choose({ version: null })}
            />
            {items.map(({ version, publishedAt, publishedBy, approvedBy }) => (
              <NavLink
                key={version}
                component="button"
                label={phrases.versions.named(version)}
                description={[
                  formatTime(publishedAt),
                  nameOf(publishedBy),
                  approvedBy && phrases.releases.approvedBy(nameOf(approvedBy)),
                ]
                  .filter(Boolean)
                  .join(' · ')}
                rightSection={
                  version === stored.publishedVersion && <Badge color="teal">{phrases.versions.live}</Badge>
                }
                active={chosen === String(version)}
                onClick={() => choose({ version: String(version) })}
              />
            ))}
          </Paper>
          {chosen ? (
            <VersionSection version={Number(chosen)} />
          ) : (
            <Section title={phrases.general.draft} about={phrases.versions.changesOfPublishing}>
              <Differences differences={differences(stored.live ?? {}, form.value)} draft={form.value} />
            </Section>
          )}
        </div>
      )}
    </Loaded>
  );
}
