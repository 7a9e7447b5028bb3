import { Avatar, Menu, NavLink, useComputedColorScheme, useMantineColorScheme } from '@mantine/core';
import { type Schemas, unwrap } from '@wakil/client';
import { Check, ChevronsUpDown, LogOut, SunMoon, UserRound } from 'lucide-react';
import { Link } from 'react-router';
import { ROLE_NAMES } from '../access/roles';
import { api } from '../api/api';
import { useChange } from '../api/cache';
import { keepSignIn } from '../api/sign-in';
import { language, LANGUAGE_NAMES, switchLanguage, t } from '../language/language';
import { WORDS } from '../language/words';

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
        <Menu.Label>{WORDS.language}</Menu.Label>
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
          {isDark
            ? t('Light theme', 'Tema terang', 'ライトテーマ')
            : t('Dark theme', 'Tema gelap', 'ダークテーマ')}
        </Menu.Item>
        <Menu.Item leftSection={<UserRound />} component={Link} to="/account">
          {t('Your account', 'Akun Anda', 'アカウント')}
        </Menu.Item>
        <Menu.Item leftSection={<LogOut />} onClick={() => signOut.mutate()}>
          {t('Sign out', 'Keluar', 'サインアウト')}
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
