import type { CursorPagination, HttpRequest, PagePagination, Pagination, Source } from '@wakil/contracts';
import { ArgTable } from '../calls/arg-table';
import { RequestSection, SuccessSection } from '../calls/request-sections';
import { Section } from '../controls/page';
import { askIfUsed } from '../draft/ask-if-used';
import { readersOfArg } from '../draft/dependents';
import type { Field } from '../forms/field';
import { ChoiceField, NumberField, TextField } from '../forms/inputs';
import { switchChoice } from '../forms/switching';
import { phrases } from '../language/language';
import { OriginSection } from './origin-section';
import { ShownFieldsSection } from './shown-fields';
import { SynonymsSection } from './synonyms-section';

export const RECORD_PARTS = {
  path: phrases.sources.list,
  id: phrases.sources.recordId,
  title: phrases.general.title,
  text: phrases.general.text,
  url: phrases.general.link,
};
export const NEXT_PAGE = phrases.pagination.nextPath;

const BLANKS: Record<Pagination['type'], Pagination> = {
  nextUrl: { type: 'nextUrl', path: '' },
  linkHeader: { type: 'linkHeader' },
  cursor: { type: 'cursor', path: '', param: 'cursor' },
  page: { type: 'page', param: 'page' },
  offset: { type: 'offset', param: 'offset' },
};
const PAGINATIONS: Record<Pagination['type'], string> = {
  nextUrl: phrases.pagination.byLink,
  linkHeader: phrases.pagination.byHeader,
  cursor: phrases.pagination.byCursor,
  page: phrases.pagination.byPageNumber,
  offset: phrases.pagination.byOffset,
};

function PaginationFields({ field }: { field: Field<Pagination | undefined> }) {
  const { value } = field;
  const cursor = field as Field<CursorPagination>;
  return (
    <div className="pair">
      <ChoiceField
        label={phrases.pagination.title}
        placeholder={phrases.pagination.byDefault}
        options={PAGINATIONS}
        field={{
          value: value?.type,
          path: field.path,
          error: field.ownError,
          set: (type?: Pagination['type']) =>
            switchChoice(field, value?.type ?? '', type ?? '', type && BLANKS[type]),
        }}
      />
      {value && 'path' in value && (
        <TextField required code label={NEXT_PAGE} placeholder="$.next" field={cursor.at('path')} />
      )}
      {value && 'param' in value && (
        <TextField required code label={phrases.pagination.queryParameter} field={cursor.at('param')} />
      )}
      {(value?.type === 'page' || value?.type === 'offset') && (
        <NumberField
          label={phrases.pagination.startsAt}
          placeholder={value.type === 'page' ? '1' : '0'}
          field={(field as Field<PagePagination>).at('start')}
        />
      )}
    </div>
  );
}

const RequestSettings = ({ source }: { source: Field<Source> }) => (
  <>
    <Section title={phrases.syncs.schedule}>
      <PaginationFields field={source.at('pagination')} />
      <TextField
        label={phrases.syncs.every}
        placeholder={phrases.syncs.onlyByHand}
        description={phrases.syncs.everyHint}
        field={source.at('refresh')}
      />
    </Section>
    <SuccessSection field={source.at('success')} />
    <Section title={phrases.sources.parameters} about={phrases.sources.parametersHint}>
      <ArgTable
        field={source.at('args')}
        add={phrases.sources.addParameter}
        onRemove={(name, remove) =>
          askIfUsed(name, readersOfArg({ request: source.value.request }, name), remove)
        }
      />
    </Section>
  </>
);

export const SourceSections = ({ source }: { source: Field<Source> }) => (
  <>
    <OriginSection source={source} />
    {source.value.request && (
      <RequestSection
        request={source.at('request') as Field<HttpRequest>}
        args={source.value.args}
        defaultTimeoutMs={30_000}
      />
    )}
    <Section title={phrases.general.records} about={phrases.sources.recordsHint}>
      <div className="pair">
        {Object.entries(RECORD_PARTS).map(([part, label]) => (
          <TextField
            key={part}
            code
            label={label}
            placeholder={phrases.sources.automatic}
            field={source.at('records').at(part as keyof typeof RECORD_PARTS)}
          />
        ))}
      </div>
    </Section>
    <ShownFieldsSection field={source.at('show')} />
    <SynonymsSection field={source.at('synonyms')} />
    {source.value.request && <RequestSettings source={source} />}
  </>
);
