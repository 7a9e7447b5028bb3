import { because, type Reason } from '@wakil/phrases';
import { type Doubt, doubtsOf, type Reading } from '../fetching/doubts';
import { SyncFailure } from '../fetching/sync-failure';
import type { Baseline } from '../storage/baseline';
import { isRewritten } from './rewritten';

/** Less text than this may come and go, whatever share of the source it is. */
const FEW_CHARS = 60;
const NOTICE_CHARS = 1000;
const NOTICE =
  /(down for|under|undergoing) (\w+ )?maintenance|(temporarily|service) unavailable|be back (soon|shortly)|dalam (perbaikan|pemeliharaan)|メンテナンス中/i;

export interface Fetched extends Reading {
  records: number;
  chars: number;
  /** The text of a source that is one record. */
  onlyText?: string;
  /** Its stored text, if it was that one record before and has changed. */
  textBefore?: string;
  /** Doubts about the source's own settings. */
  ofSettings: Doubt[];
  stored: number;
  /** What the held sync had, which the builder has accepted. */
  accepted?: { records: number; chars: number };
}

function shrinkage({ records, chars, stored, last }: Fetched): Reason | undefined {
  // By count and not by id, since a feed replaces all of its entries as a matter of course.
  if (records * 2 < stored) return because('doubt.fewer_records', { records, stored });
  const before = last?.chars ?? 0;
  if (chars * 2 >= before || before - chars < FEW_CHARS) return undefined;
  return because('doubt.less_text', { characters: chars, stored: before });
}

const noticeIn = (text = ''): Doubt[] =>
  text.length < NOTICE_CHARS && NOTICE.test(text)
    ? [{ kind: 'notice', reason: because('doubt.outage_notice') }]
    : [];

const rewriting = ({ textBefore, onlyText = '' }: Fetched): Doubt[] =>
  textBefore !== undefined && isRewritten(textBefore, onlyText)
    ? [
        {
          kind: 'rewritten',
          reason: because('doubt.rewritten'),
        },
      ]
    : [];

/** An API's quirk is accepted once, and holds for as long as the list is no shorter. */
function isKnown({ kind }: Doubt, { last, coverage, records, stored }: Fetched): boolean {
  if (!last?.accepted?.includes(kind) || kind === 'rewritten' || kind === 'show') return false;
  return kind === 'partial' || kind === 'short' ? records >= stored : coverage.pages >= last.pages;
}

/** Whether a sync that reached an end may replace what is stored. `held` says why not. */
export function judgeSync(fetched: Fetched): { baseline: Baseline; held?: SyncFailure } {
  const { coverage, records, chars, stored, accepted } = fetched;
  if (!stored && !records) throw new SyncFailure('no_records', because('records.empty_list'));
  const { pages, pageSize, meetsTotal: metTotal, blanks, shortPages } = coverage;
  const doubts = [
    ...doubtsOf(fetched),
    ...noticeIn(fetched.onlyText),
    ...rewriting(fetched),
    ...fetched.ofSettings,
  ];
  const kinds = doubts.map(({ kind }) => kind);
  const baseline = {
    pages,
    pageSize,
    metTotal,
    ending: blanks[0]?.kind,
    shortPages,
    chars,
    accepted: kinds,
  };
  // Text changes a little between two fetches of a live list.
  if (accepted && records >= accepted.records && chars >= accepted.chars * 0.9) return { baseline };
  const reason = doubts.find((doubt) => !isKnown(doubt, fetched))?.reason ?? shrinkage(fetched);

  return {
    baseline,
    held: reason ? new SyncFailure('sync_held', because('sync.held', { cause: reason })) : undefined,
  };
}
