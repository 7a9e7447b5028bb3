import { Section } from '../controls/page';
import type { Field } from '../forms/field';
import { TextField } from '../forms/inputs';
import { useTyped } from '../forms/use-typed';
import { phrases } from '../language/language';

function groupsIn(text: string): string[] | undefined {
  const groups = text.split('\n').flatMap((line) => line.trim() || []);
  return groups.length ? groups : undefined;
}

export function SynonymsSection({ field }: { field: Field<string[] | undefined> }) {
  const [text, type] = useTyped<string[], string>(field, (groups = []) => groups.join('\n'), groupsIn);
  return (
    <Section title={phrases.sources.synonyms} about={phrases.sources.synonymsAbout}>
      <TextField
        rows={2}
        label={phrases.sources.synonymGroups}
        description={phrases.sources.synonymGroupsHint}
        field={{ ...field, value: text, set: (typed = '') => type(typed) }}
      />
    </Section>
  );
}
