// Finds a page's own content and its headings, as ranges of its HTML.
import { Parser } from 'htmlparser2';
import { STRUCK } from '../records/html-text';
import { isFurniture, type Measured } from './furniture';

export interface Range {
  start: number;
  end: number;
}

export interface Heading extends Range {
  level: number;
  id?: string;
}

export interface Outline {
  title: string;
  isNoIndex: boolean;
  hasPasswordField: boolean;
  content: Range;
  /** Menus, footers and the like. */
  leftOut: Range[];
  headings: Heading[];
}

interface Open extends Measured {
  start: number;
  heading?: Heading;
  nearId?: string;
}

export function outlineOf(html: string, { isSite = false } = {}): Outline {
  const outline: Outline = {
    title: '',
    isNoIndex: false,
    hasPasswordField: false,
    content: { start: 0, end: html.length },
    leftOut: [],
    headings: [],
  };
  const open: Open[] = [];
  const mains: (Range & { chars: number })[] = [];
  const inside = { a: 0, content: 0 };
  /** The last id that no text has followed, which a heading may be linked by. */
  let nearId: string | undefined;
  let heading: Heading | undefined;
  const isMain = ({ tag, attributes }: Open) => tag === 'main' || attributes.role === 'main';
  const isContent = (element: Open) =>
    isMain(element) || element.tag === 'article' || element.tag === 'section';

  const parser: Parser = new Parser({
    onopentag(tag, attributes) {
      const element: Open = {
        tag,
        attributes,
        start: parser.startIndex,
        chars: 0,
        linkChars: 0,
        links: 0,
        hasTitle: false,
      };
      const id = attributes.id ?? (tag === 'a' ? attributes.name : undefined);
      if (tag === 'meta' && /^(robots|wakil)$/i.test(attributes.name ?? ''))
        outline.isNoIndex ||= /noindex|none/i.test(attributes.content ?? '');
      outline.hasPasswordField ||= tag === 'input' && attributes.type?.toLowerCase() === 'password';
      if (/^h[1-4]$/.test(tag))
        element.heading = heading = { start: element.start, end: 0, level: Number(tag[1]), id };
      else if (heading) heading.id ??= id;
      else nearId = id ?? nearId;
      if (element.heading && !id) element.nearId = nearId;
      inside.a += Number(tag === 'a');
      inside.content += Number(isContent(element));
      open.push(element);
    },
    ontext(text) {
      const element = open.at(-1);
      if (element?.tag === 'title' && open.length <= 3) outline.title += text;
      if (!element || /^(script|style|title)$/.test(element.tag) || !text.trim()) return;
      nearId = undefined;
      element.chars += text.trim().length;
      if (inside.a) element.linkChars += text.trim().length;
    },
    onclosetag(_, isImplied) {
      const [element, parent] = [open.pop() as Open, open.at(-1)];
      const range = {
        start: element.start,
        end: isImplied ? Math.max(parser.startIndex, element.start) : parser.endIndex + 1,
      };
      inside.a -= Number(element.tag === 'a');
      inside.content -= Number(isContent(element));
      if (element.heading) {
        outline.headings.push({ ...element.heading, ...range, id: element.heading.id ?? element.nearId });
        heading = undefined;
      }
      if (isMain(element)) mains.push({ ...range, chars: element.chars });
      if (STRUCK.has(element.tag) || (isSite && isFurniture(element, inside.content > 0)))
        outline.leftOut.push(range);
      else if (parent) {
        parent.chars += element.chars;
        parent.linkChars += element.linkChars;
        parent.links += element.links + Number(element.tag === 'a');
        parent.hasTitle ||=
          element.hasTitle || isMain(element) || (element.tag === 'h1' && element.chars > element.linkChars);
      }
    },
  });
  parser.end(html);
  const [main] = mains.filter(({ chars }) => chars).sort((one, other) => other.chars - one.chars);
  return { ...outline, title: outline.title.replace(/\s+/g, ' ').trim(), content: main ?? outline.content };
}
