import Slugger from 'github-slugger';
import { htmlToText } from '../records/html-text';
import type { Heading, Outline, Range } from './outline';
import type { Section } from './sections';

interface Naming {
  /** The document's own title, where it has one apart from its headings. */
  title?: string;
  /** The title if it has no main heading either. */
  otherwise: string;
  /** Whether a heading is linked by its words, as where Markdown is shown. */
  slugs?: boolean;
  /** Whether a heading's own id comes before its words. */
  keepsIds?: boolean;
}

/** The HTML with these ranges blanked, so that every position stays as it is. */
function without(html: string, ranges: Range[]): string {
  const parts: string[] = [];
  let from = 0;
  for (const { start, end } of ranges.toSorted((one, other) => one.start - other.start)) {
    if (end <= from) continue;
    const cut = Math.max(start, from);
    parts.push(html.slice(from, cut), ' '.repeat(end - cut));
    from = end;
  }
  return parts.join('') + html.slice(from);
}

/** A browser finds a heading that has no id by its words. */
const byWords = (words: string) =>
  `:~:text=${encodeURIComponent(words.toWellFormed()).replaceAll('-', '%2D')}`;

/** One section for each heading, titled with the headings above it. */
export function sectionsOf(
  given: string,
  { content, leftOut, headings }: Outline,
  naming: Naming,
): Section[] {
  const html = without(given, leftOut);
  const textIn = (start: number, end: number) => htmlToText(html.slice(start, end)).trim();
  const named = headings
    .filter(({ start, end }) => start >= content.start && end <= content.end)
    .sort((one, other) => one.start - other.start)
    .map((heading) => ({
      ...heading,
      words: textIn(heading.start, heading.end)
        .replace(/\s+/g, ' ')
        .replace(/ ?[¶#]$/, ''),
    }))
    .filter(({ words }) => words);
  const [main, ...others] = named.filter(({ level }) => level === 1);
  const own = others.length || naming.title ? undefined : main;
  const title = naming.title ?? own?.words ?? naming.otherwise;
  const slugger = new Slugger();
  let above: (Heading & { words: string })[] = [];

  const sections = named.map((heading, index): Section => {
    const { id, words, level, end } = heading;
    above = [...above.filter((other) => other.level < level), heading];
    const slug = naming.slugs && !(id && naming.keepsIds) ? slugger.slug(words) : undefined;
    const next = named[index + 1];
    const text = textIn(end, next?.start ?? content.end);
    return {
      title: [...new Set([title, ...above.map((other) => other.words)])].filter(Boolean).join(' › '),
      // A heading with nothing under it, not even another heading, may be all that there is to say.
      text: text || (next && next.level > level ? '' : words),
      anchor: heading === own ? undefined : (slug ?? (id ? encodeURIComponent(id) : byWords(words))),
    };
  });
  const opening = textIn(content.start, named[0]?.start ?? content.end);
  const first = sections[0];
  if (!first || first.anchor) return [{ title, text: opening }, ...sections];
  return [{ ...first, text: [opening, first.text].filter(Boolean).join('\n\n') }, ...sections.slice(1)];
}
