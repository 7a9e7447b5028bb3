import { Button, Code, Group, Modal, Stack, Text } from '@mantine/core';
import { phrases } from '../language/language';
import { merge } from './merge';

interface Conflict<Value> {
  base: Value;
  mine: Value;
  theirs: Value;
  /** Given `theirs` itself if mine is discarded. */
  onChoose: (value: Value) => void;
  onClose: () => void;
}

export function ConflictDialog<Value>({ base, mine, theirs, onChoose, onClose }: Conflict<Value>) {
  const { merged, clashes } = merge(base, mine, theirs);
  return (
    <Modal opened onClose={onClose} title={phrases.forms.conflict}>
      <Stack>
        <Text>{clashes.length ? phrases.forms.conflictOverlaps : phrases.forms.conflictCombines}</Text>
        {clashes.length > 0 && <Code block>{clashes.join('\n')}</Code>}
        <Group justify="end" gap="xs">
          <Button variant="default" onClick={() => onChoose(theirs)}>
            {phrases.forms.discardMine}
          </Button>
          <Button onClick={() => onChoose(merged)}>{phrases.forms.combine}</Button>
        </Group>
      </Stack>
    </Modal>
  );
}
