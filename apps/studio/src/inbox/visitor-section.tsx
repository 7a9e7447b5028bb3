import { Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { unwrap } from '@wakil/client';
import type { TranscriptPath } from '@wakil/contracts';
import type { Json } from '@wakil/json';
import { api } from '../api/api';
import { JsonTree } from '../calls/json-tree';
import { Section } from '../controls/page';
import { Loaded } from '../controls/states';
import { phrases } from '../language/language';

export const useVisitor = (path: TranscriptPath) =>
  useQuery({
    queryKey: ['visitor of', path],
    queryFn: () =>
      unwrap(api.GET('/v1/conversations/{agentId}/transcripts/{id}/visitor', { params: { path } })),
    refetchInterval: 5000,
  });

export const VisitorSection = (path: TranscriptPath) => (
  <Section title={phrases.general.visitor}>
    <Loaded query={useVisitor(path)}>
      {({ hasLeft, loggedIn, account, context }) => (
        <>
          <Text className="wraps">
            {hasLeft
              ? phrases.inbox.hasLeft
              : loggedIn
                ? phrases.inbox.loggedInAs(account)
                : phrases.inbox.notLoggedIn}
          </Text>
          {Object.keys(context).length > 0 && <JsonTree value={context as Json} />}
        </>
      )}
    </Loaded>
  </Section>
);
