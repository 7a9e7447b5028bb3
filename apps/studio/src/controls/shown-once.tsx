import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import { phrases } from '../language/language';
import { Snippet } from './buttons';

interface ShownOnceProps {
  title: string;
  advice: string;
  value: string;
  onClose: () => void;
}

/** A key or a secret that Wakil will not show again. */
export const ShownOnce = ({ title, advice, value, onClose }: ShownOnceProps) => (
  <Modal opened title={title} onClose={onClose} closeOnClickOutside={false} closeOnEscape={false}>
    <Stack>
      <Text>{advice}</Text>
      <Snippet text={value} />
      <Group justify="end">
        <Button onClick={onClose}>{phrases.keys.done}</Button>
      </Group>
    </Stack>
  </Modal>
);
