import { Paper, Text } from '@mantine/core';
import { type Fault, unwrap } from '@wakil/client';
import { namesIn, type Source } from '@wakil/contracts';
import type { Json } from '@wakil/json';
import { parseRequest } from '@wakil/placeholders';
import { api } from '../api/api';
import { JsonTree } from '../calls/json-tree';
import { pathOf, splitAtList, type Steps } from '../calls/paths';
import { SampleFields, samplesFor, type Targets, TestOutcome, TestSection } from '../calls/test-section';
import { useTest } from '../calls/use-test';
import type { Field } from '../forms/field';
import { FormErrors } from '../forms/form-frame';
import { phrases } from '../language/language';
import { ListChoice } from './list-choice';
import { RecordView } from './record-view';
import { HiddenFields } from './shown-fields';
import { SkippedPages } from './skipped-pages';
import { NEXT_PAGE, RECORD_PARTS } from './source-sections';

function targetsIn(source: Field<Source>, foundList?: string): Targets {
  const { records, pagination } = source.value;
  const fill = (part: keyof typeof RECORD_PARTS) => (steps: Steps) => {
    const path = pathOf(
      part === 'path' ? splitAtList(steps)[0] : splitAtList(steps, records?.path ?? foundList)[1],
    );
    source.at('records').at(part).set(path);
    return path;
  };
  return {
    ...Object.fromEntries(
      Object.entries(RECORD_PARTS).map(([part, name]) => [name, fill(part as keyof typeof RECORD_PARTS)]),
    ),
    [NEXT_PAGE](steps) {
      const path = pathOf(steps);
      source
        .at('pagination')
        .set(pagination?.type === 'cursor' ? { ...pagination, path } : { type: 'nextUrl', path });
      return path;
    },
  };
}

export function SourceTest({
  source,
  onFaults,
}: {
  source: Field<Source>;
  onFaults: (faults: Fault[]) => void;
}) {
  const { request = { url: '' }, args: declared = [] } = source.value;
  const args = parseRequest(request, { args: declared, contextFields: [], private: false }).args.filter(
    ({ name }) => name,
  );
  const { id, name, description, refresh, synonyms, ...subject } = source.value as Source & { id?: string };
  const { sample, outcome, isStale, run } = useTest(
    subject,
    (values) => {
      const body = {
        ...source.value,
        name: name || 'test',
        sample: samplesFor(args, values.args),
      };
      return unwrap(api.POST('/v1/knowledge/test', { body }));
    },
    onFaults,
  );
  return (
    <TestSection request={request} isBusy={sample.isBusy} onTest={run}>
      <SampleFields args={args} values={sample.at('args')} />
      {!isStale && <FormErrors form={sample} />}
      {outcome && (
        <TestOutcome outcome={outcome} isStale={isStale} targets={targetsIn(source, outcome.path)}>
          {outcome.records.length > 0 && (
            <div>
              <Text fw={500} mb={4}>
                {phrases.sources.firstRecords}{' '}
                <Text span c="dimmed" className="code">
                  {outcome.path}
                </Text>
              </Text>
              <Paper withBorder p="sm">
                {outcome.records.slice(0, 2).map((record) => (
                  <RecordView key={record.id} record={record} />
                ))}
              </Paper>
              {outcome.hasNextPage && (
                <Text size="xs" c="dimmed" mt={4}>
                  {phrases.sources.hasNextPage}
                </Text>
              )}
            </div>
          )}
          <ListChoice paths={outcome.candidates} field={source.at('records').at('path')} />
          <SkippedPages skipped={outcome.skipped} />
          <HiddenFields
            names={outcome.hidden ?? []}
            shown={[...new Set(outcome.records.flatMap(({ fields }) => namesIn(fields as Json)))]}
            field={source.at('show')}
          />
          {outcome.shown !== undefined && (
            <div>
              <Text fw={500} mb={4}>
                {phrases.sources.whatAgentGets}
              </Text>
              <JsonTree value={outcome.shown as Json} />
            </div>
          )}
        </TestOutcome>
      )}
    </TestSection>
  );
}
