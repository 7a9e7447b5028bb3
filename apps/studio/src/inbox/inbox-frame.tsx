import type { ReactNode } from 'react';
import { Page, TabLinks } from '../controls/page';
import { phrases } from '../language/language';
import { useInboxCounts } from './inbox-count';

export function InboxFrame({ children }: { children: ReactNode }) {
  const { chats, approvals, outcomes, undelivered } = useInboxCounts();
  return (
    <Page title={phrases.inbox.title}>
      <TabLinks
        tabs={[
          { to: '/inbox', end: true, name: phrases.decisions.chats, count: chats },
          { to: '/inbox/approvals', name: phrases.decisions.approvals, count: approvals },
          { to: '/inbox/outcomes', name: phrases.decisions.outcomes, count: outcomes },
          { to: '/inbox/undelivered', name: phrases.undelivered.title, count: undelivered },
        ]}
      />
      {children}
    </Page>
  );
}
