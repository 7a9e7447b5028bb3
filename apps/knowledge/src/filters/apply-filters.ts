import { type Fault, faultAt, type FilledFilter, Problem } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import type { KeywordIndex } from '../keywords/keyword-index';
import type { Segment } from '../keywords/segment';
import { isAmong, type ValueTest, valueTests } from './value-tests';

const FIELDS_NAMED = 30;

function recordsWith({ keys, columns }: Segment, field: string, tests: ValueTest[]): Uint8Array {
  const found = new Uint8Array(keys.length);
  const column = columns.get(field);
  column?.values.forEach((value, place) => {
    if (tests.every((test) => test(value))) found[column.records[place] as number] = 1;
  });
  return found;
}

function allowedIn(segment: Segment, filters: FilledFilter[]): Uint8Array {
  const allowed = new Uint8Array(segment.keys.length).fill(1);
  const drop = (found: Uint8Array, mark: number) => {
    for (let record = 0; record < found.length; record++) if (found[record] === mark) allowed[record] = 0;
  };
  for (const filter of filters) {
    const { field, differs } = filter;
    const tests = valueTests(filter);
    if (tests.length) drop(recordsWith(segment, field, tests), 0);
    if (differs !== undefined) drop(recordsWith(segment, field, [isAmong([differs].flat())]), 1);
  }
  return allowed;
}

const hasField = (index: KeywordIndex, field: string) =>
  index.some(({ segment }) => segment.columns.has(field));

/**
 * One source's index, in which only the records that meet every filter can be hits. Scores stay as they are.
 * An agent's filters say who may see what, so a source that lacks one of their fields gives nothing, even for `differs`.
 */
export function applyFilters(
  index: KeywordIndex,
  filters: FilledFilter[],
  agentFilters: FilledFilter[] = [],
): KeywordIndex {
  const all = [...agentFilters, ...filters];
  if (!all.length) return index;
  const isClosed = agentFilters.some(({ field }) => !hasField(index, field));
  return index.map((part) => ({
    ...part,
    allowed: isClosed ? new Uint8Array(part.segment.keys.length) : allowedIn(part.segment, all),
  }));
}

/** The refusal may reach a visitor, so it does not list the fields that there are. */
export function requireAgentFields(parts: KeywordIndex, agentFilters: FilledFilter[]): void {
  const unknown = parts.length ? agentFilters.find(({ field }) => !hasField(parts, field)) : undefined;
  if (unknown)
    throw new Problem(
      'invalid_definition',
      because('search.agent_filter_on_unknown_field', { field: unknown.field }),
    );
}

/** A misspelt field would otherwise look like an empty shelf. A few filters on a hidden one would tell its value. */
export function filterFaults(
  parts: KeywordIndex,
  filters: FilledFilter[],
  mayUse: (field: string) => boolean,
): Fault[] {
  return filters.flatMap((filter, place) => {
    const path = `filters[${place}]`;
    if (filter.differs === undefined && !valueTests(filter).length)
      return faultAt(path, because('search.filter_without_comparison'));
    if (!mayUse(filter.field)) return faultAt(`${path}.field`, because('search.filter_on_hidden_field'));
    if (!parts.length || hasField(parts, filter.field)) return [];
    const known = [...new Set(parts.flatMap(({ segment }) => [...segment.columns.keys()]))].filter(mayUse);
    return faultAt(
      `${path}.field`,
      because('search.filter_on_unknown_field', { fields: known.slice(0, FIELDS_NAMED) }),
    );
  });
}
