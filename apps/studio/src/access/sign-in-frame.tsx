import { Button, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { Brand } from '../controls/brand';
import type { Leaf } from '../forms/field';
import { TextField } from '../forms/inputs';
import { language, LANGUAGE_NAMES, phrases, switchLanguage } from '../language/language';

/** The frame of the screens before a sign-in. */
export function SignInFrame({
  title,
  about,
  children,
}: {
  title: string;
  about?: string;
  children: ReactNode;
}) {
  useDocumentTitle(`${title} · Wakil`);
  return (
    <Stack component="main" align="center" justify="center" mih="100dvh" p="md" gap="lg">
      <Brand />
      <Paper withBorder p="xl" w="100%" maw={410} shadow="xs">
        <Title>{title}</Title>
        <Text c="dimmed" mt={4} mb="lg">
          {about}
        </Text>
        {children}
      </Paper>
      <Group gap={4}>
        {Object.entries(LANGUAGE_NAMES).map(([code, name]) => (
          <Button
            key={code}
            lang={code}
            size="compact-sm"
            color="gray"
            variant={code === language ? 'light' : 'subtle'}
            onClick={() => switchLanguage(code)}
          >
            {name}
          </Button>
        ))}
      </Group>
    </Stack>
  );
}

/** A password manager takes it for the account's name. */
export const EmailField = ({ field }: { field: Leaf<string> }) => (
  <TextField required type="email" autoComplete="username" label={phrases.general.email} field={field} />
);
