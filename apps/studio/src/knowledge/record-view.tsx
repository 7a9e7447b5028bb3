import { Anchor, Group, Stack, Text } from '@mantine/core';
import type { Schemas } from '@wakil/client';
import type { Json } from '@wakil/json';
import { type ReactNode, useState } from 'react';
import { JsonTree } from '../calls/json-tree';
import { phrases } from '../language/language';

export function RecordView({
  record: { id, title, text, url, fields },
  aside,
}: {
  record: Schemas['SourceRecord'];
  aside?: ReactNode;
}) {
  const [isOpen, setOpen] = useState(false);
  return (
    <Stack component="article" gap={2} className="record">
      <Group justify="space-between" wrap="nowrap" align="start">
        <Text fw={600} className="wraps">
          {title || id}
        </Text>
        {aside}
      </Group>
      <Text lineClamp={isOpen ? undefined : 2} className="wraps">
        {text}
      </Text>
      <Group gap="sm" wrap="nowrap">
        <Anchor
          component="button"
          size="xs"
          flex="none"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          {isOpen ? phrases.records.less : phrases.records.more}
        </Anchor>
        <Text size="xs" c="dimmed" truncate>
          ID {id}
        </Text>
        {url && /^https?:/i.test(url) && (
          <Anchor href={url} target="_blank" rel="noreferrer" size="xs" truncate>
            {url}
          </Anchor>
        )}
      </Group>
      {isOpen && Object.keys(fields).length > 0 && <JsonTree value={fields as Json} />}
    </Stack>
  );
}
