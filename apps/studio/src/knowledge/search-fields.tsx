import { MIN_SCORE } from '@wakil/nodes';
import { useSources } from '../api/lists';
import type { Leaf } from '../forms/field';
import { type InputProps, ListField, NumberField } from '../forms/inputs';
import { phrases } from '../language/language';

export function SourcesField(input: InputProps<string[]>) {
  const names = Object.fromEntries(useSources().data?.map(({ id, name }) => [id, name]) ?? []);
  return <ListField {...input} options={names} />;
}

/** What a knowledge action searches. */
export function SearchFields({
  sources,
  topK,
  minScore,
}: {
  sources: Leaf<string[]>;
  topK: Leaf<number>;
  minScore: Leaf<number>;
}) {
  return (
    <>
      <SourcesField required label={phrases.general.sources} field={sources} />
      <div className="pair">
        <NumberField label={phrases.search.maximumHits} placeholder="3" field={topK} />
        <NumberField
          label={phrases.search.minimumScore}
          placeholder={String(MIN_SCORE)}
          fractions
          field={minScore}
        />
      </div>
    </>
  );
}
