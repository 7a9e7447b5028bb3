import { Alert, Button, Center, Loader, Paper, Stack, Text, ThemeIcon } from '@mantine/core';
import { CircleAlert, Compass, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useRouteError } from 'react-router';
import { messageOf } from '../api/api';
import { phrases } from '../language/language';
import { Page } from './page';

export const Loading = () => (
  <Center py={64} role="status" aria-label={phrases.states.loading}>
    <Loader size="sm" />
  </Center>
);

export const LoadFailure = ({ error, retry }: { error: unknown; retry: () => unknown }) => (
  <Alert color="red" icon={<CircleAlert />} title={phrases.states.loadFailed}>
    <Text>{messageOf(error)}</Text>
    <Button variant="default" size="xs" mt="sm" onClick={() => void retry()}>
      {phrases.states.tryAgain}
    </Button>
  </Alert>
);

export interface Query<Data> {
  data?: Data;
  error: unknown;
  refetch: () => unknown;
}

/** What has been read stays on screen when reading it again fails, and so does what was typed into it. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: Query<Data>;
  children: (data: Data) => ReactNode;
}) {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <LoadFailure error={query.error} retry={query.refetch} /> : <Loading />;
}

/** For a page whose own title is among what is read. */
export function LoadedPage<Data>({
  query,
  title,
  parent,
  children,
}: {
  query: Query<Data>;
  title: string;
  parent: [string, string];
  children: (data: Data) => ReactNode;
}) {
  if (query.data !== undefined) return children(query.data);
  return (
    <Page title={title} parent={parent}>
      <Loaded query={query}>{children}</Loaded>
    </Page>
  );
}

export const Empty = ({
  icon: Icon,
  title,
  text,
  children,
}: {
  icon: LucideIcon;
  title: string;
  text?: string;
  children?: ReactNode;
}) => (
  <Paper withBorder py={56} px="lg">
    <Stack align="center" gap={6} maw={440} mx="auto" ta="center">
      <ThemeIcon variant="light" size={44} radius="xl" mb={6}>
        <Icon style={{ width: 20, height: 20 }} />
      </ThemeIcon>
      <Text fw={600} size="md">
        {title}
      </Text>
      {text && (
        <Text c="dimmed" mb="xs">
          {text}
        </Text>
      )}
      {children}
    </Stack>
  </Paper>
);

export const NotFound = () => (
  <Page title={phrases.states.notFound}>
    <Empty icon={Compass} title={phrases.states.notFoundHint}>
      <Button component={Link} to="/" variant="default" mt="xs">
        {phrases.states.goToStart}
      </Button>
    </Empty>
  </Page>
);

/** Also where a tab that was open during an upgrade ends up, when it asks for code that is gone. */
export const CrashPage = () => (
  <Page title={phrases.states.failed}>
    <LoadFailure error={useRouteError()} retry={() => location.reload()} />
  </Page>
);
