import { Alert, Button, Group, Modal, Stack } from '@mantine/core';
import { CircleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type BlockerFunction, NavigationType } from 'react-router';
import { useLeaveGuard } from '../controls/leave-guard';
import { phrases } from '../language/language';
import { namesAlong } from '../language/titles';
import { FaultLine } from './fault-line';
import { goToControl } from './go-to-control';
import type { Form } from './use-form';

type Outcome = Pick<Form<unknown>, 'failure' | 'faults' | 'isBusy'>;

export const ErrorAlert = ({ children }: { children: ReactNode }) =>
  children ? (
    <Alert color="red" icon={<CircleAlert />} p="sm" className="wraps">
      {children}
    </Alert>
  ) : null;

/** Names each fault too, and leads to it, since its field may be out of sight. `within` is the path of its fields. */
export const FormErrors = ({ form: { failure, faults }, within }: { form: Outcome; within?: string }) => (
  <ErrorAlert>
    {failure ??
      (faults.length > 0 &&
        faults.map((fault, index) => (
          <FaultLine
            key={index}
            fault={fault}
            title={namesAlong(fault.path).join(' › ')}
            onGo={() => goToControl(within ? `${within}.${fault.path}` : fault.path)}
          />
        )))}
  </ErrorAlert>
);

export const MARKED_FIELDS = phrases.forms.fixMarkedFields;

/** A dialog covers every link, and may itself go to another page once it has saved. */
const AGAINST_BACK = {
  blocks: (({ historyAction }) => historyAction === NavigationType.Pop) satisfies BlockerFunction,
  warning: () => phrases.forms.leaveWarning,
};

interface FrameProps {
  form: Outcome;
  submit: string;
  onSubmit: () => Promise<unknown>;
  onClose?: () => void;
  children: ReactNode;
}

/** A short form, all of whose fields are in sight. */
export const FormFrame = ({ form, submit, onSubmit, onClose, children }: FrameProps) => (
  <form
    noValidate
    onSubmit={(event) => {
      event.preventDefault();
      event.stopPropagation();
      void onSubmit();
    }}
  >
    <Stack>
      {children}
      <ErrorAlert>{form.failure ?? (form.faults.length > 0 && MARKED_FIELDS)}</ErrorAlert>
      <Group justify="end" gap="xs" mt={4} grow={!onClose}>
        {onClose && (
          <Button variant="default" onClick={onClose}>
            {phrases.general.cancel}
          </Button>
        )}
        <Button type="submit" loading={form.isBusy}>
          {submit}
        </Button>
      </Group>
    </Stack>
  </form>
);

/** Once something is typed in it, only its own buttons close it: Escape is also the key that closes a menu. */
export function FormDialog({
  title,
  size,
  ...frame
}: FrameProps & { title: string; size?: string; onClose: () => void }) {
  const [hasTyping, setTyping] = useState(false);
  useLeaveGuard(hasTyping ? AGAINST_BACK : undefined);
  return (
    <Modal
      opened
      title={title}
      size={size}
      onClose={frame.onClose}
      closeOnClickOutside={false}
      closeOnEscape={!hasTyping}
      onInput={() => setTyping(true)}
    >
      <FormFrame {...frame} />
    </Modal>
  );
}
