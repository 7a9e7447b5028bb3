import { Button, Group, Text } from '@mantine/core';
import type { Leaf } from '../forms/field';
import { phrases } from '../language/language';

/** After a test whose reply has several lists that may be the records. */
export function ListChoice({ paths = [], field }: { paths?: string[]; field: Leaf<string> }) {
  if (!paths.length) return null;
  return (
    <div>
      <Text fw={500} mb={4}>
        {phrases.sources.chooseList}
      </Text>
      <Group gap={4}>
        {paths.map((path) => (
          <Button
            key={path}
            size="compact-sm"
            className="code"
            variant={path === field.value ? 'filled' : 'default'}
            aria-pressed={path === field.value}
            onClick={() => field.set(path)}
          >
            {path}
          </Button>
        ))}
      </Group>
    </div>
  );
}
