import { AppShell, Burger, Group, Modal, NavLink as MenuLink, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { Role } from '@wakil/contracts';
import {
  BookOpen,
  Bot,
  BotOff,
  ChartColumn,
  Contact,
  Inbox,
  KeyRound,
  ListChecks,
  LockKeyhole,
  type LucideIcon,
  MessagesSquare,
  Users,
  Webhook,
} from 'lucide-react';
import { Navigate, NavLink, Outlet, ScrollRestoration } from 'react-router';
import { SignInForm, SignInPage } from '../access/sign-in-page';
import { useSignIn } from '../api/sign-in';
import { Brand } from '../controls/brand';
import { InboxCount } from '../inbox/inbox-count';
import { phrases } from '../language/language';
import { AccountMenu } from './account-menu';

const GROUPS: { name: string; roles: Role[]; links: [path: string, name: string, icon: LucideIcon][] }[] = [
  {
    name: phrases.navigation.build,
    roles: ['builder', 'admin'],
    links: [
      ['/agents', phrases.general.agents, Bot],
      ['/knowledge', phrases.general.knowledge, BookOpen],
      ['/secrets', phrases.general.secrets, LockKeyhole],
    ],
  },
  {
    name: phrases.navigation.support,
    roles: ['operator', 'admin'],
    links: [['/inbox', phrases.inbox.title, Inbox]],
  },
  {
    name: phrases.navigation.log,
    roles: ['auditor', 'builder', 'admin'],
    links: [
      ['/dashboard', phrases.general.dashboard, ChartColumn],
      ['/runs', phrases.general.runs, ListChecks],
      ['/conversations', phrases.general.conversations, MessagesSquare],
      ['/chat-faults', phrases.models.faults, BotOff],
    ],
  },
  {
    name: phrases.navigation.log,
    roles: ['operator'],
    links: [['/conversations', phrases.general.conversations, MessagesSquare]],
  },
  {
    name: phrases.navigation.access,
    roles: ['admin'],
    links: [
      ['/sessions', phrases.general.sessions, Contact],
      ['/keys', phrases.general.keys, KeyRound],
      ['/webhooks', phrases.webhooks.title, Webhook],
      ['/staff', phrases.general.staff, Users],
    ],
  },
];

function useGroups() {
  const role = useSignIn()?.account.role;
  return GROUPS.filter(({ roles }) => role && roles.includes(role));
}

export const Home = () => <Navigate to={useGroups()[0]?.links[0]?.[0] ?? '/account'} replace />;

/** Asks for a sign-in at whatever address was opened, so that the address is kept. */
export function Shell() {
  const signIn = useSignIn();
  const groups = useGroups();
  const [isOpen, menu] = useDisclosure();
  if (!signIn) return <SignInPage />;
  return (
    <AppShell
      key={signIn.account.id}
      header={{ height: { base: 52, sm: 0 } }}
      navbar={{ width: 216, breakpoint: 'sm', collapsed: { mobile: !isOpen } }}
    >
      <AppShell.Header hiddenFrom="sm">
        <Group h="100%" px="md">
          <Burger opened={isOpen} onClick={menu.toggle} size="sm" aria-label={phrases.navigation.menu} />
          <Brand />
        </Group>
      </AppShell.Header>
      <AppShell.Navbar p="sm" aria-label={phrases.navigation.main} style={{ borderColor: 'var(--line)' }}>
        <Group p="sm" visibleFrom="sm">
          <Brand />
        </Group>
        <Stack gap="md" mt="sm" flex={1} style={{ overflowY: 'auto' }}>
          {groups.map(({ name, links }) => (
            <Stack key={name} gap={2}>
              <Text size="xs" c="dimmed" px="sm" pb={2}>
                {name}
              </Text>
              {links.map(([path, label, Icon]) => (
                <MenuLink
                  key={path}
                  component={NavLink}
                  to={path}
                  label={label}
                  leftSection={<Icon />}
                  rightSection={path === '/inbox' && <InboxCount />}
                  onClick={menu.close}
                />
              ))}
            </Stack>
          ))}
        </Stack>
        <AccountMenu account={signIn.account} />
      </AppShell.Navbar>
      <AppShell.Main>
        <Outlet />
        <ScrollRestoration />
      </AppShell.Main>
      {!signIn.token && (
        <Modal
          opened
          onClose={() => undefined}
          withCloseButton={false}
          zIndex={500}
          size="sm"
          overlayProps={{ blur: 12 }}
          title={phrases.signIn.again}
        >
          <SignInForm email={signIn.account.email} />
        </Modal>
      )}
    </AppShell>
  );
}
