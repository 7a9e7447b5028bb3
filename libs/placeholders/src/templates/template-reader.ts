import { type Arg, type Fault, faultAt } from '@wakil/contracts';
import { because, type Reason } from '@wakil/phrases';

/** Wakil works these values out for each send. */
export type ComputedSource = 'request' | 'run' | 'cookies';

export interface Placeholder {
  source: 'args' | 'context' | 'secrets' | ComputedSource;
  /** Of a computed value, with its filters: `body | sha256`. */
  name: string;
  /** Where it is written, like `request.headers.Authorization`. */
  path: string;
  /** For a place inside another language, such as a GraphQL query in a JSON string. */
  escape?: (text: string) => string;
}

export type Template = (string | Placeholder)[];

export interface Names {
  args: Arg[];
  contextFields: string[];
  private: boolean;
}

const MAX_FAULTS = 200;
const WRITTEN = /\{\{([^{}]*)\}\}|<([\p{L}_][\p{L}\p{M}\p{N}_.-]*)>/gu;
const SOURCED = /^(args|context|secrets|request|run|cookies)\.(.+)$/;

// Letters and digits alone, so that a marker passes through a URL, JSON or XML parser unchanged.
const MARK = `w${crypto.getRandomValues(new Uint32Array(4)).join('')}x`;
export const MARKER = `${MARK}\\d+x`;
const MARKED = new RegExp(`${MARK}(\\d+)x`);

export const hasMarker = (text: string) => text.includes(MARK);

/**
 * Reads the templates of one request. `mark` turns each placeholder into a marker, a parser for the place
 * finds the structure around the markers, and `split` turns them back. Values never meet that parser.
 */
export class TemplateReader {
  readonly placeholders: Placeholder[] = [];
  readonly faults: Fault[] = [];
  /** The declared arguments, and those that a `<name>` implies. */
  readonly args: Map<string, Arg>;
  /** What the request's GraphQL document does, if it has one. */
  graphQl?: 'query' | 'mutation';

  constructor(private readonly names: Names) {
    this.args = new Map(names.args.map((arg) => [arg.name, arg]));
  }

  report(path: string, reason: Reason): void {
    if (this.faults.length >= MAX_FAULTS) return;
    const fault = faultAt(path, reason);
    if (!this.faults.some((other) => other.path === path && other.message === fault.message))
      this.faults.push(fault);
  }

  mark(text: string, path: string, isMarkup?: (name: string) => boolean): string {
    return text.replace(WRITTEN, (written, braced?: string, angled = '') => {
      const name = angled as string;
      if (braced === undefined && isMarkup?.(name)) return written;
      const placeholder = braced === undefined ? this.readAngled(name, path) : this.readBraced(braced, path);
      return `${MARK}${this.placeholders.push(placeholder) - 1}x`;
    });
  }

  split(marked: string): Template {
    return marked
      .split(MARKED)
      .map((part, index) => (index % 2 ? (this.placeholders[Number(part)] ?? '') : part))
      .filter((part) => part !== '');
  }

  /** Gives the arguments in a template a property that their place calls for. */
  amend(template: Template, change: Pick<Arg, 'required' | 'sensitive'>): void {
    for (const part of template) {
      const arg = typeof part !== 'string' && part.source === 'args' && this.args.get(part.name);
      if (arg) this.args.set(arg.name, { ...arg, ...change });
    }
  }

  private readAngled(name: string, path: string): Placeholder {
    if (this.args.has(name)) return { source: 'args', name, path };
    if (this.names.private || this.names.contextFields.includes(name)) return this.readContext(name, path);
    if (name === '__proto__') this.report(path, because('template.reserved_name'));
    this.args.set(name, { name, type: 'string', required: true });
    return { source: 'args', name, path };
  }

  private readBraced(inner: string, path: string): Placeholder {
    const [, source, name = ''] = SOURCED.exec(inner.trim()) ?? [];
    if (source === 'cookies' && !this.names.private)
      this.report(path, because('template.context_needs_private', { name }));
    if (source === 'request' || source === 'run' || source === 'cookies') return { source, name, path };
    if (name.includes('|') && !this.args.has(name)) {
      this.report(path, because('template.no_filter', { written: inner.trim() }));
      return { source: 'args', name, path };
    }
    if (source === 'context') return this.readContext(name, path);
    if (source === 'secrets') return { source, name, path };
    if (!source) this.report(path, because('template.unknown_placeholder', { written: inner }));
    else if (!this.names.args.some((arg) => arg.name === name))
      this.report(path, because('template.undeclared_arg', { name }));
    return { source: 'args', name, path };
  }

  private readContext(name: string, path: string): Placeholder {
    const { contextFields } = this.names;
    if (!this.names.private) this.report(path, because('template.context_needs_private', { name }));
    else if (!contextFields.includes(name))
      this.report(path, because('template.unknown_context_field', { name, fields: contextFields }));
    return { source: 'context', name, path };
  }
}
