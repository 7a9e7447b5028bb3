import type { Pace } from '@wakil/background';
import type { RecordContent } from '@wakil/contracts';
import { passagesOf } from '../records/passages';
import { textsIn } from '../records/values';
import { addFields, type Columns } from './columns';
import { NumberList } from './number-list';
import { ONCE, type Segment } from './segment';
import { stemsOf } from './stems';
import { readTerms } from './terms';

const TITLE_CHARS = 1000;
const FIELD_CHARS = 20_000;
/** Links, times and small numbers, which a query would match only by chance. */
const NOISE = /^(https?:\/\/|\d{4}-\d\d-\d\d|-?\d{1,2}(\.\d+)?$)/;

const fieldText = ({ fields }: RecordContent) =>
  Object.values(fields)
    .flatMap((value) => textsIn(value))
    .filter((text) => !NOISE.test(text))
    .join('\n')
    .slice(0, FIELD_CHARS);

export class SegmentBuilder {
  private readonly keys: number[] = [];
  private readonly records = new NumberList();
  private readonly lengths = new NumberList();
  private readonly terms = new Map<string, number>();
  private readonly forms = new Map<string, number[]>();
  private readonly columns: Columns = new Map();
  /** Passage by passage, each term's number and count, as `term * 256 + count`. */
  private readonly entries = new NumberList();
  private readonly ends = new NumberList();
  /** For each term: one past its latest entry, and how many passages have it. */
  private readonly latest = new NumberList();
  private readonly frequencies = new NumberList();

  constructor(private readonly pace: Pace) {}

  /** Well before a term's number outgrows its entry. */
  get isFull(): boolean {
    return this.terms.size > 2_000_000 || this.entries.length > 16_000_000;
  }

  /** Records come in the order of their keys. What is shown of one is searched, and all its fields can be filtered on. */
  async add(key: number, content: RecordContent, allFields: RecordContent['fields']): Promise<void> {
    const record = this.keys.push(key) - 1;
    addFields(this.columns, record, allFields);
    for (const [index, passage] of passagesOf(content.text).entries()) {
      const start = this.entries.length;
      const length =
        this.count(content.title.slice(0, TITLE_CHARS), 2 * ONCE, start) + this.count(passage, ONCE, start);
      this.lengths.push(length + (index ? 0 : this.count(fieldText(content), ONCE / 2, start)));
      this.records.push(record);
      this.ends.push(this.entries.length);
      if (this.pace.due) await this.pace.rest();
    }
  }

  async finish(): Promise<Segment> {
    const { entries, ends, terms, forms } = this;
    const starts = new Uint32Array(terms.size + 1);
    for (let term = 0; term < terms.size; term++)
      starts[term + 1] = (starts[term] as number) + this.frequencies.at(term);
    const next = starts.slice();
    const passages = new Uint32Array(entries.length);
    const counts = new Uint8Array(entries.length);
    for (let passage = 0, entry = 0; passage < ends.length; passage++) {
      for (; entry < ends.at(passage); entry++) {
        const place = (next[entries.at(entry) >>> 8] as number)++;
        passages[place] = passage;
        counts[place] = entries.at(entry) & 255;
      }
      if (this.pace.due) await this.pace.rest();
    }
    const keys = Float64Array.from(this.keys);
    return {
      keys,
      records: this.records.toArray(),
      lengths: this.lengths.toArray(),
      terms,
      forms,
      starts,
      passages,
      counts,
      columns: this.columns,
    };
  }

  /** Adds a text to the passage whose entries begin at `start`, and gives the length that it adds. */
  private count(text: string, weight: number, start: number): number {
    const { entries, latest, frequencies } = this;
    let length = 0;
    readTerms(text, (written, kind) => {
      const term = this.terms.get(written) ?? this.learn(written);
      if (kind === 'word') length += weight;
      if (latest.at(term) <= start) {
        entries.push(term * 256);
        latest.values[term] = entries.length;
        (frequencies.values[term] as number)++;
      }
      const entry = latest.at(term) - 1;
      if ((entries.at(entry) & 255) + weight < 256) (entries.values[entry] as number) += weight;
    });
    return length;
  }

  private learn(written: string): number {
    // A copy: V8 keeps a whole text alive for the sake of one slice of it.
    const word = Buffer.from(written).toString();
    const term = this.terms.size;
    this.terms.set(word, term);
    this.latest.push(0);
    this.frequencies.push(0);
    for (const stem of stemsOf(word)) {
      if (stem !== word && !this.forms.get(stem)?.push(term)) this.forms.set(stem, [term]);
    }
    return term;
  }
}
