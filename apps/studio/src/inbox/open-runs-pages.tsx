import { CircleHelp, UserCheck } from 'lucide-react';
import { Empty } from '../controls/states';
import { phrases } from '../language/language';
import { InboxFrame } from './inbox-frame';
import { OpenRuns } from './open-runs';

export const ApprovalsPage = () => (
  <InboxFrame>
    <OpenRuns
      needs="approval"
      empty={
        <Empty
          icon={UserCheck}
          title={phrases.decisions.noApprovals}
          text={phrases.decisions.noApprovalsHint}
        />
      }
    />
  </InboxFrame>
);

export const OutcomesPage = () => (
  <InboxFrame>
    <OpenRuns
      needs="settling"
      empty={
        <Empty
          icon={CircleHelp}
          title={phrases.decisions.noOutcomes}
          text={phrases.decisions.noOutcomesHint}
        />
      }
    />
  </InboxFrame>
);
