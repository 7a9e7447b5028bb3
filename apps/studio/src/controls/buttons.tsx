import { ActionIcon, Button, type ButtonProps, Code, Group, Text } from '@mantine/core';
import { useClipboard } from '@mantine/hooks';
import { modals } from '@mantine/modals';
import { Check, Copy, type LucideIcon, Plus } from 'lucide-react';
import type { MouseEventHandler } from 'react';
import { phrases } from '../language/language';

interface IconButtonProps {
  icon: LucideIcon;
  label: string;
  onClick: MouseEventHandler;
  disabled?: boolean;
  'aria-expanded'?: boolean;
}

export const IconButton = ({ icon: Icon, label, ...rest }: IconButtonProps) => (
  <ActionIcon
    variant="subtle"
    color="gray"
    c={rest.disabled ? undefined : 'dimmed'}
    size={32}
    flex="none"
    aria-label={label}
    title={label}
    {...rest}
  >
    <Icon />
  </ActionIcon>
);

export const NewButton = (props: ButtonProps & { onClick: () => void }) => (
  <Button leftSection={<Plus />} {...props} />
);

/** Adds a row to a form. */
export const AddButton = (props: ButtonProps & { onClick: () => void }) => (
  <NewButton variant="subtle" size="compact-sm" w="fit-content" {...props} />
);

export function Snippet({ text }: { text: string }) {
  const { copy, copied } = useClipboard();
  return (
    <Group wrap="nowrap" align="start" gap={0} p={4} bg="var(--soft)" bdrs="md">
      <Code block className="wraps code" bg="none" flex={1} style={{ whiteSpace: 'pre-wrap' }}>
        {text}
      </Code>
      <IconButton
        icon={copied ? Check : Copy}
        label={copied ? phrases.general.copied : phrases.general.copy}
        onClick={() => copy(text)}
      />
    </Group>
  );
}

/** Asks before something that cannot be undone. A double click is one yes. */
export function ask(question: {
  title: string;
  text: string;
  yes: string;
  onYes: () => void;
  onNo?: () => void;
}): void {
  let isAnswered = false;
  modals.openConfirmModal({
    title: question.title,
    children: <Text className="wraps">{question.text}</Text>,
    labels: { confirm: question.yes, cancel: phrases.general.cancel },
    confirmProps: { color: 'red' },
    onConfirm() {
      if (isAnswered) return;
      isAnswered = true;
      question.onYes();
    },
    onClose: question.onNo,
  });
}

export const askToDelete = (name: string, text: string, onYes: () => void) =>
  ask({ title: phrases.general.deleteQuestion(name), text, yes: phrases.general.delete, onYes });
