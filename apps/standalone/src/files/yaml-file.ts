import type { FaultText } from '@wakil/contracts';
import { type Json, limitPassedBy, MAX_NESTING, parseJson, stringifyJson } from '@wakil/json';
import { constructFromEvents, type Event, parseEvents, YAMLException } from 'js-yaml';
import { type Place, placesIn } from './yaml-places';
import { FILE_SCHEMA } from './yaml-schema';

export interface FileFault extends FaultText {
  file: string;
  line: number;
  column: number;
}

export const describeFault = ({ file, line, column, path, message }: FileFault): string =>
  `${file}:${line}:${column}: ${path && `${path}: `}${message}`;

/** How much aliases may add to a file. */
const MAX_ALIASED_BYTES = 20_000_000;

/** The parser says this of the line after the one that lacks its colon. */
const KEY_ON_TWO_LINES = 'can not read a block mapping entry; a multiline key may not be an implicit key';

const REWORDED: Record<string, string | undefined> = {
  'duplicated mapping key': 'Map keys must be unique',
  'deficient indentation': 'A quote or a bracket above is not closed, or else this line must be further in',
  'bad indentation of a mapping entry':
    'Indent this like the fields around it, or put all of its text in double quotes, with a space before any comment',
  [KEY_ON_TWO_LINES]: 'Write a field as "name: value", with a space after the colon',
  'the stream contains non-printable characters':
    'This text holds an unseen control character. Type it again',
  'end of the stream or a document separator is expected':
    'This line is not a field like "name: value". Remove any ``` around the file, and put a plain space after each colon',
  'tab characters must not be used in indentation': 'Tabs are not allowed as indentation',
};

const FAR_IN = ' '.repeat(80);
const INDENTED_BRACKET = new RegExp(`^${FAR_IN}(?= *[\\]}])`, 'gm');

const eventsIn = (text: string) => parseEvents(text, { maxDepth: 2 * MAX_NESTING });

/** A YAML or JSON file, which knows the line of each of its fields. */
export class YamlFile {
  readonly value: Json = null;
  /** The same, with each number as it was typed, so that 1.10 is not 1.1. */
  readonly asTyped: Json = null;
  /** Of its syntax. */
  readonly faults: FileFault[] = [];
  private text: string;
  private root?: Place;

  constructor(
    readonly file: string,
    text: string,
  ) {
    // YAML would keep the unseen spaces at the end of a line in a block of text. A byte-order mark starts a later
    // line when a comment has been put in front of a file.
    const lines = text.split(/\r\n?|\n/).map((line) => line.trimEnd().replace(/^\uFEFF/, ''));
    this.text = `${lines.join('\n').trimEnd()}\n`;
    try {
      this.asTyped = this.read();
      // This copies what aliases share, and makes a plain number of each that loses no digit by it.
      this.value = parseJson(stringifyJson(this.asTyped));
    } catch (error) {
      const { reason, mark } =
        error instanceof YAMLException ? error : { reason: (error as Error).message, mark: undefined };
      const offset =
        mark && reason === KEY_ON_TWO_LINES ? this.lineBefore(mark.position - mark.column) : mark?.position;
      const message = reason.startsWith('unknown scalar tag')
        ? 'Put a text that starts with "!" in quotes'
        : (REWORDED[reason] ?? reason);
      this.faults.push(this.at(offset ?? 0, { path: '', message }));
    }
  }

  /** At the field, or at the nearest one around it that is there. */
  locate(fault: FaultText): FileFault {
    let place = this.root;
    let offset = place?.offset;
    for (const step of fault.path.match(/[^.[\]]+/g) ?? []) {
      place = place?.inside?.get(step);
      offset = place?.offset ?? offset;
    }
    return this.at(offset ?? 0, fault);
  }

  /** People put a closing bracket right under its field's name, as in JSON. Strict YAML wants it further in. */
  private parse(): Event[] {
    try {
      return eventsIn(this.text);
    } catch (error) {
      if (!(error instanceof YAMLException) || error.reason !== 'deficient indentation') throw error;
    }
    // Only the parser knows which of those lines are inside a block of text, where they must stay as they were.
    const indented = (this.text = this.text.replace(/^(?= *[\]}])/gm, FAR_IN));
    let [restored, done] = ['', 0];
    for (const event of eventsIn(indented)) {
      if (!('valueStart' in event) || event.valueStart < done) continue;
      const value = indented.slice(event.valueStart, event.valueEnd);
      restored += indented.slice(done, event.valueStart) + value.replace(INDENTED_BRACKET, '');
      done = event.valueEnd;
    }
    this.text = restored + indented.slice(done);
    return eventsIn(this.text);
  }

  private read(): Json {
    const events = this.parse();
    const { text } = this;
    const [root, second] = placesIn(text, events);
    if (second)
      YAMLException.throwAt(
        text,
        text.lastIndexOf('\n---', second.offset) + 1,
        'Put each document in a file of its own',
      );
    this.root = root;
    const [value = null] = constructFromEvents(events, {
      source: text,
      schema: FILE_SCHEMA,
      maxTotalMergeKeys: 500_000,
    }) as Json[];
    const limit = limitPassedBy(value, text.length + MAX_ALIASED_BYTES);
    if (limit === 'nesting')
      throw new Error(`It nests deeper than ${MAX_NESTING} levels, with its aliases expanded`);
    if (limit === 'size') throw new Error(`Its aliases add more than ${MAX_ALIASED_BYTES} bytes`);
    return value;
  }

  /** Where the last line with anything on it begins, before this offset. */
  private lineBefore(offset: number): number {
    return this.text.slice(0, offset).trimEnd().lastIndexOf('\n') + 1;
  }

  private at(offset: number, fault: FaultText): FileFault {
    const before = this.text.slice(0, offset);
    return {
      file: this.file,
      line: before.split('\n').length,
      column: offset - before.lastIndexOf('\n'),
      ...fault,
    };
  }
}
