import { ID } from '@wakil/contracts';
import { refusal } from '../api/api';
import { phrases } from '../language/language';
import { wordCause } from '../language/wording';
import type { Leaf } from './field';
import { idFrom } from './id-from';
import { TextField } from './inputs';

export function newIdFault(id: string, taken: string[], format = ID): string | undefined {
  if (!format.pattern.test(id)) return wordCause(format.reason);
  return taken.includes(id) ? phrases.forms.alreadyInUse : undefined;
}

/** An id goes into a path, where the server would find no route for an empty one. */
export function requireNewId(id: string, taken: string[], { path = 'id', format = ID } = {}): void {
  const fault = newIdFault(id, taken, format);
  if (fault) throw refusal(path, fault);
}

/** A name, and an id that follows it until it is typed over. */
export function NameFields({
  name,
  id,
  kind,
  example,
}: {
  name: Leaf<string>;
  id: Leaf<string>;
  kind: Parameters<typeof idFrom>[1];
  example: string;
}) {
  function setName(text = '') {
    if (id.value === idFrom(name.value ?? '', kind)) id.set(idFrom(text, kind));
    name.set(text);
  }
  return (
    <div className="pair">
      <TextField
        required
        data-autofocus
        label={phrases.general.name}
        placeholder={example}
        field={{ ...name, set: setName }}
      />
      <TextField required code label={phrases.general.id} field={id} description={phrases.forms.idHint} />
    </div>
  );
}
