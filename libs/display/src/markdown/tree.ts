// Markdown is read here, and not by a library, because one would take most of the widget's 30 kB.
// The tests compare the result with marked's.

/** All the elements that a text can make. */
export type Tag =
  | ('p' | 'blockquote' | 'pre' | 'hr' | 'ul' | 'ol' | 'li')
  | ('table' | 'thead' | 'tbody' | 'tr' | 'th' | 'td')
  | ('strong' | 'em' | 'del' | 'code' | 'a' | 'br');

export interface Branch {
  tag: Tag;
  children: Tree[];
  href?: string;
  start?: number;
  align?: string;
}

export type Tree = string | Branch;

/** Past this, marks are text, so that no reply can overflow the stack. */
export const MAX_DEPTH = 12;

export const branch = (tag: Tag, children: Tree[] = [], more?: Partial<Branch>): Branch => ({
  tag,
  children,
  ...more,
});
