import { Avatar, Menu, NavLink, useComputedColorScheme, useMantineColorScheme } from '@mantine/core';
import { type Schemas, unwrap } from '@wakil/client';
import { Check, ChevronsUpDown, LogOut, SunMoon, UserRound } from 'lucide-react';
import { Link } from 'react-router';
import { ROLE_NAMES } from '../access/roles';
import { api } from '../api/api';
import { useChange } from '../api/cache';
import { keepSignIn } from '../api/sign-in';
import { language, LANGUAGE_NAMES, phrases, switchLanguage } from '../language/language';

export function AccountMenu({ account }: { account: Schemas['Account'] }) {
  const { toggleColorScheme } = useMantineColorScheme({ keepTransitions: true });
  const isDark = useComputedColorScheme() === 'dark';
  const signOut = useChange(() => unwrap(api.POST('/v1/staff/me/sign-out')).finally(keepSignIn));
  return (
    <Menu position="top-start" width="target">
      <Menu.Target>
        <NavLink
          component="button"
          px={6}
          noWrap
          label={account.name}
          description={ROLE_NAMES[account.role]}
          leftSection={<Avatar name={account.name} color="brand" size={30} aria-hidden />}
          rightSection={<ChevronsUpDown />}
        />
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>{phrases.general.language}</Menu.Label>
        {Object.entries(LANGUAGE_NAMES).map(([code, name]) => (
          <Menu.Item
            key={code}
            lang={code}
            rightSection={code === language && <Check />}
            onClick={() => switchLanguage(code)}
          >
            {name}
          </Menu.Item>
        ))}
        <Menu.Divider />
        <Menu.Item leftSection={<SunMoon />} onClick={toggleColorScheme}>
          {isDark ? phrases.account.lightTheme : phrases.account.darkTheme}
        </Menu.Item>
        <Menu.Item leftSection={<UserRound />} component={Link} to="/account">
          {phrases.account.yourAccount}
        </Menu.Item>
        <Menu.Item leftSection={<LogOut />} onClick={() => signOut.mutate()}>
          {phrases.account.signOut}
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
