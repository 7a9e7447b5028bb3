import { BookOpen } from 'lucide-react';
import { useNavigate } from 'react-router';
import { useSources } from '../api/lists';
import { NewButton } from '../controls/buttons';
import { List, NameCell } from '../controls/list';
import { Page } from '../controls/page';
import { Empty, Loaded } from '../controls/states';
import { formatCount, formatTime } from '../language/formats';
import { phrases } from '../language/language';
import { teamColumns } from '../teams/team-fields';
import { SyncBadge } from './sync-badge';

export const NEW_SOURCE = phrases.sources.newSource;

export function SourcesPage() {
  const sources = useSources();
  const navigate = useNavigate();
  return (
    <Page
      title={phrases.general.knowledge}
      about={phrases.sources.intro}
      buttons={<NewButton onClick={() => void navigate('/new-source')}>{NEW_SOURCE}</NewButton>}
    >
      <Loaded query={sources}>
        {(items) => (
          <List
            items={items}
            empty={<Empty icon={BookOpen} title={phrases.sources.empty} text={phrases.sources.emptyHint} />}
            columns={[
              [
                phrases.general.name,
                ({ id, name, description, live }) => (
                  <NameCell
                    to={`/knowledge/${id}/${live ? 'settings' : 'records'}`}
                    name={name}
                    note={description ?? id}
                  />
                ),
              ],
              ...teamColumns(items),
              [phrases.general.status, ({ lastSync }) => <SyncBadge sync={lastSync} />],
              [phrases.general.records, ({ live, recordCount }) => (live ? '–' : formatCount(recordCount))],
              [phrases.syncs.last, ({ lastSync }) => (lastSync ? formatTime(lastSync.startedAt) : '–')],
            ]}
          />
        )}
      </Loaded>
    </Page>
  );
}
