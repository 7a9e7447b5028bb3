import type { Fault } from '@wakil/contracts';
import { ExactNumber, type Json, parseJson, readNumber, stringifyJson } from '@wakil/json';
import {
  Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseDocument,
  type ScalarTag,
  visit,
} from 'yaml';

export interface FileFault extends Fault {
  file: string;
  line: number;
  column: number;
}

export const describeFault = ({ file, line, column, path, message }: FileFault): string =>
  `${file}:${line}:${column}: ${path && `${path}: `}${message}`;

const JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?(e[-+]?\d+)?$/i;

const LONG_NUMBER: ScalarTag = {
  tag: 'tag:yaml.org,2002:float',
  default: true,
  identify: (value) => value instanceof ExactNumber,
  resolve: readNumber,
  stringify: ({ value }) => String(value),
};

/** As Wakil writes YAML: so that `YamlFile` reads the same value back. */
export function yamlText(document: Document): string {
  visit(document, {
    Scalar(_, node) {
      if (typeof node.value === 'string' && /[^\S\n]$|^<<$|\ufeff/m.test(node.value))
        node.type = 'QUOTE_DOUBLE';
    },
  });
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true });
}

export const toYaml = (value: unknown): Document =>
  new Document(value, { customTags: [LONG_NUMBER], aliasDuplicateObjects: false });

/** A YAML or JSON file, which knows the line of each of its fields. */
export class YamlFile {
  readonly document: Document;
  readonly value: Json = null;
  /** Of its syntax. */
  readonly faults: FileFault[];
  private readonly lines = new LineCounter();

  constructor(
    readonly file: string,
    text: string,
  ) {
    // YAML would keep the unseen spaces at the end of a line in a block of text.
    const clean = text.split(/\r\n?|\n/).map((line) => line.trimEnd());
    const options = { lineCounter: this.lines, merge: true, prettyErrors: false };
    this.document = parseDocument(`${clean.join('\n').trimEnd()}\n`, options);
    const { errors, warnings } = this.document;
    this.faults = [...errors, ...warnings].slice(0, 1).map(({ pos, message, code }) =>
      this.at(pos[0], {
        path: '',
        message: code === 'MULTIPLE_DOCS' ? 'Put each document in a file of its own' : message,
      }),
    );
    if (this.faults.length) return;
    try {
      this.value = this.read();
    } catch (error) {
      this.faults.push(this.at(0, { path: '', message: (error as Error).message }));
    }
  }

  /** At the field, or at the nearest one around it that is there. */
  locate(fault: Fault): FileFault {
    let node: unknown = this.document.contents;
    let offset = this.document.contents?.range?.[0];
    for (const step of fault.path.match(/[^.[\]]+/g) ?? []) {
      if (isAlias(node)) node = node.resolve(this.document);
      const pair = isMap(node)
        ? node.items.find(({ key }) => isScalar(key) && key.value === step)
        : undefined;
      node = isSeq(node) ? node.items[Number(step)] : pair?.value;
      offset = ((pair?.key ?? node) as Node | undefined)?.range?.[0] ?? offset;
    }
    return this.at(offset ?? 0, fault);
  }

  private read(): Json {
    const copy = this.document.clone();
    visit(copy, {
      Scalar(place, node) {
        const { value, source = '' } = node;
        if (typeof value !== 'number' || /^-?\.\d+$/.test(source)) return;
        // 0812 and +6281 are a code and a phone number, which a number would change.
        node.value = place !== 'key' && JSON_NUMBER.test(source) ? readNumber(source) : source;
      },
    });
    return parseJson(stringifyJson(copy.toJS()));
  }

  private at(offset: number, fault: Fault): FileFault {
    const { line, col } = this.lines.linePos(offset);
    return { file: this.file, line, column: col, ...fault };
  }
}
