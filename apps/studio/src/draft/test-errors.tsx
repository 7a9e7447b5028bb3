import { isWithin, movedFaults } from '../forms/field';
import { ErrorAlert, FormErrors } from '../forms/form-frame';
import type { Form } from '../forms/use-form';
import { FaultList } from './fault-list';
import { useDraft } from './use-draft';

interface Props {
  attempt: Pick<Form<unknown>, 'failure' | 'faults' | 'isBusy'>;
  /** What the request calls the part of the draft that it sent, and that part's path. */
  sent: [name: string, path: string];
  /** The path of the controls that the other values came from. */
  within?: string;
}

/** Why a test of a part of the draft was refused. A fault of the draft leads to its control, and offers its fix. */
export function TestErrors({ attempt, sent: [name, path], within }: Props) {
  const draft = useDraft();
  const ofDraft = movedFaults(attempt.faults, name, path);
  const others = attempt.faults.filter((fault) => !isWithin(fault.path, name));
  return (
    <>
      <ErrorAlert>{ofDraft.length > 0 && <FaultList draft={draft} faults={ofDraft} />}</ErrorAlert>
      <FormErrors form={{ ...attempt, faults: others }} within={within} />
    </>
  );
}
