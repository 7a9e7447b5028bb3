import { Alert, Button, Group, Text } from '@mantine/core';
import { ApiError, type Schemas, unwrap } from '@wakil/client';
import { FreeSecretNames, MAX_SECRET_STEM, type NameSecret, secretStem, typedIn } from '@wakil/placeholders';
import { useContext, useRef } from 'react';
import { api } from '../api/api';
import { useChange } from '../api/cache';
import { readSecrets } from '../api/lists';
import type { Leaf } from '../forms/field';
import { partOf } from '../forms/hosts';
import { phrases } from '../language/language';
import { EditedTeam } from '../teams/team-fields';

interface Props<Part> {
  field: Leaf<Part>;
  mend: (part: Part, nameSecret: NameSecret) => Part;
}

/** A member does not see other teams' secrets, so a name that looks free may be refused. Then the next is tried. */
export async function storeUnder(nextName: () => string, body: Schemas['NewSecret']): Promise<string> {
  for (;;) {
    const name = nextName();
    try {
      await unwrap(
        api.PUT('/v1/secrets/{name}', { params: { path: { name }, query: { ifRevision: 'none' } }, body }),
      );
      return name;
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== 'forbidden' || error.faults[0]?.path !== 'name')
        throw error;
    }
  }
}

/** Moves the credentials that are typed into a request or a model's URL to secrets for its host. */
export function MakeSecretButton<Part extends { url?: string }>({
  field,
  mend,
  onMade,
}: Props<Part> & { onMade?: () => void }) {
  // Typing may go on while the secrets are stored.
  const latest = useRef(field);
  latest.current = field;
  const typed = field.value ? typedIn(field.value, mend) : [];
  const host = partOf(field.value?.url ?? '', 'hostname');

  const team = useContext(EditedTeam);
  const move = useChange(async (host: string) => {
    const freeNames = new FreeSecretNames((await readSecrets()).map(({ name }) => name));
    const names = new Map<string, string>();
    for (const { label, value } of typed) {
      if (names.has(value)) continue;
      const stem = secretStem(host, label).slice(0, MAX_SECRET_STEM);
      names.set(value, await storeUnder(() => freeNames.claim(stem), { value, hosts: [host], team }));
    }
    const now = latest.current.value;
    if (!now || !typedIn(now, mend).every(({ value }) => names.has(value))) return;
    latest.current.set(mend(now, ({ value }) => names.get(value) ?? ''));
    onMade?.();
  });

  if (!typed.length) return null;
  return (
    <Button
      size="xs"
      variant="default"
      disabled={!host}
      loading={move.isPending}
      onClick={() => host && move.mutate(host)}
    >
      {phrases.secrets.makeItSecret}
    </Button>
  );
}

/** Offers that while a credential is typed. */
export function MakeSecret<Part extends { url?: string }>({ field, mend }: Props<Part>) {
  if (!field.value || !typedIn(field.value, mend).length) return null;
  return (
    <Alert color="yellow" p="sm" role="status">
      <Group justify="space-between">
        <Text size="sm">
          {phrases.secrets.typedCredential}{' '}
          {!partOf(field.value.url ?? '', 'hostname') && phrases.secrets.urlFirst}
        </Text>
        <MakeSecretButton field={field} mend={mend} />
      </Group>
    </Alert>
  );
}
