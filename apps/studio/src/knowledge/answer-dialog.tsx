import { faultAt } from '@wakil/contracts';
import { quoted } from '@wakil/phrases';
import { type Schemas, unwrap } from '@wakil/client';
import { api } from '../api/api';
import { announce, cache } from '../api/cache';
import { useSources } from '../api/lists';
import { FormDialog } from '../forms/form-frame';
import { ChoiceField, TextField } from '../forms/inputs';
import { useForm } from '../forms/use-form';
import { phrases } from '../language/language';

interface Props {
  /** The sources that it may go into. */
  sources: string[];
  answer: Partial<Schemas['WrittenAnswer']>;
  /** Runs once it is saved, before the dialog closes. */
  onSaved?: () => Promise<unknown>;
  onClose: () => void;
}

export function AnswerDialog({ sources, answer, onSaved, onClose }: Props) {
  // Its id is chosen once, so that saving again after a failure makes no second record.
  const form = useForm(() => ({
    id: crypto.getRandomValues(new Uint32Array(2)).join('-'),
    question: '',
    text: '',
    ...answer,
    source: sources.length === 1 ? sources[0] : undefined,
  }));
  const known = useSources().data;
  const names = sources.map((id) => [id, known?.find((source) => source.id === id)?.name ?? id] as const);
  const save = () =>
    form.submit(async ({ id: answerId, source: id, ...body }) => {
      if (!id) {
        form.setFaults([faultAt('source', quoted(phrases.answers.chooseSource))]);
        return;
      }
      await unwrap(
        api.PUT('/v1/knowledge/{id}/answers/{answerId}', { params: { path: { id, answerId } }, body }),
      );
      await onSaved?.();
      announce(phrases.answers.saved);
      onClose();
      await cache.invalidateQueries();
    });
  return (
    <FormDialog
      title={phrases.answers.write}
      form={form}
      submit={phrases.general.save}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField
        required
        rows={1}
        label={phrases.answers.question}
        description={phrases.answers.questionHint}
        field={form.at('question')}
      />
      <TextField required data-autofocus rows={4} label={phrases.answers.answer} field={form.at('text')} />
      {sources.length > 1 && (
        <ChoiceField
          required
          label={phrases.answers.source}
          options={Object.fromEntries(names)}
          field={form.at('source')}
        />
      )}
    </FormDialog>
  );
}
