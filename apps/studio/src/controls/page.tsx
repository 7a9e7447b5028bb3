import { Anchor, Badge, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { Link, NavLink } from 'react-router';
import { phrases } from '../language/language';

interface PageProps {
  title: string;
  about?: ReactNode;
  parent?: [path: string, name: string];
  badges?: ReactNode;
  buttons?: ReactNode;
  children: ReactNode;
}

export function Page({ title, about, parent, badges, buttons, children }: PageProps) {
  useDocumentTitle(`${title} · Wakil`);
  return (
    <div className="page">
      <Group className="page-head" justify="space-between" mih={60}>
        <Group gap="xs" miw={0}>
          {parent && (
            <>
              <Anchor component={Link} to={parent[0]} c="dimmed" size="md">
                {parent[1]}
              </Anchor>
              <Text c="dimmed" aria-hidden>
                /
              </Text>
            </>
          )}
          <Title className="wraps">{title}</Title>
          {badges}
        </Group>
        <Group gap="xs">{buttons}</Group>
      </Group>
      {about && (
        <Text c="dimmed" mt={-8} mb="lg">
          {about}
        </Text>
      )}
      {children}
    </div>
  );
}

interface SectionProps {
  title: string;
  /** For a screen reader, where several have one title. */
  name?: string;
  about?: ReactNode;
  /** Stands opposite the title. */
  control?: ReactNode;
  children?: ReactNode;
}

export const Section = ({ title, name = title, about, control, children }: SectionProps) => (
  <Paper component="section" aria-label={name} withBorder p={{ base: 'sm', xs: 'lg' }}>
    <Stack>
      <Group justify="space-between" align="start" className="section-head">
        <div>
          <Title order={2}>{title}</Title>
          {about && (
            <Text c="dimmed" mt={2}>
              {about}
            </Text>
          )}
        </div>
        {control && <Group gap="xs">{control}</Group>}
      </Group>
      {children}
    </Stack>
  </Paper>
);

/** Tabs that are addresses. */
export const TabLinks = ({
  tabs,
}: {
  tabs: { to: string; name: string; end?: boolean; count?: number }[];
}) => (
  <nav className="tabs" aria-label={phrases.navigation.sections}>
    {tabs.map(({ to, end, name, count }) => (
      <NavLink key={to} to={to} end={end}>
        {name}
        {!!count && (
          <Badge color="red" size="sm" px={6}>
            {count}
          </Badge>
        )}
      </NavLink>
    ))}
  </nav>
);
