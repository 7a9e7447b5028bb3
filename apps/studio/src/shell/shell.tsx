import { AppShell, Burger, Group, Modal, NavLink as MenuLink, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { notifications } from '@mantine/notifications';
import { useEffect } from 'react';
import { Navigate, NavLink, Outlet, ScrollRestoration, useLocation } from 'react-router';
import { SignInForm, SignInPage } from '../access/sign-in-page';
import { useSignIn } from '../api/sign-in';
import { Brand } from '../controls/brand';
import { useLeaveQuestion } from '../controls/leave-guard';
import { InboxCount } from '../inbox/inbox-count';
import { phrases } from '../language/language';
import { AccountMenu } from './account-menu';
import { isClosedTo, menuOf } from './menu';

const useGroups = () => menuOf(useSignIn()?.account.role);

export const Home = () => <Navigate to={useGroups()[0]?.links[0]?.[0] ?? '/account'} replace />;

/** The address may be the one at which somebody else signed out, or from before a change of role. */
function TurnedAway() {
  useEffect(
    () => void notifications.show({ id: 'closed', message: phrases.navigation.closedToRole, color: 'gray' }),
    [],
  );
  return <Home />;
}

/** Asks for a sign-in at whatever address was opened, so that the address is kept. */
export function Shell() {
  const signIn = useSignIn();
  const groups = useGroups();
  const [isOpen, menu] = useDisclosure();
  const { pathname } = useLocation();
  useLeaveQuestion();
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
        {isClosedTo(signIn.account.role, pathname) ? <TurnedAway /> : <Outlet />}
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
