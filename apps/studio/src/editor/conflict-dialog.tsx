import { Button, Group, List, Modal, Stack, Text } from '@mantine/core';
import { phrases } from '../language/language';
import { titleOf } from '../language/titles';
import { merge } from './merge';
import type { Editor } from './use-editor';

export function ConflictDialog<Value>({ editor }: { editor: Editor<Value> }) {
  const { base, form, theirs } = editor;
  if (!theirs) return null;
  const { clashes } = merge(base.value, form.value, theirs.value);
  return (
    <Modal opened onClose={() => editor.setTheirs(undefined)} title={phrases.forms.conflict}>
      <Stack>
        <Text>{clashes.length ? phrases.forms.conflictOverlaps : phrases.forms.conflictCombines}</Text>
        {clashes.length > 0 && (
          <List size="sm" className="wraps">
            {clashes.map((path) => (
              <List.Item key={path}>{titleOf(path)}</List.Item>
            ))}
          </List>
        )}
        <Group justify="end" gap="xs">
          <Button variant="default" onClick={() => editor.rebase(theirs, 'discard')}>
            {phrases.forms.discardMine}
          </Button>
          <Button onClick={() => editor.rebase(theirs, 'keep')}>{phrases.forms.combine}</Button>
        </Group>
      </Stack>
    </Modal>
  );
}
