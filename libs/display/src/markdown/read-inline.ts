import { characterOf } from './entities';
import { branch, MAX_DEPTH, type Tree } from './tree';

const ESCAPE = /\\([!-/:-@[-`{-~])/g;
const CODE = /(?<ticks>`+)(?!`)(?<code>[^]*?[^`])\k<ticks>(?!`)|`+/;
const LINK =
  /(?<image>!?)\[(?<label>(?:\\.|[^[\]\\])*)\]\((?<href>(?:\\.|[^\s()\\]|\([^\s()]*\))*)(?: +"[^"\n]*")?\)/;
// Only ASCII, since Japanese puts no space after an address.
const ADDRESS = /<(?<bracketed>https?:[^\s<>]+)>|(?<bare>https?:\/\/(?:\\.|[\w#-'+-;=?@!~])*(?:\\.|[\w/=#]))/;
const ENTITY = /&(?<entity>#\d{1,7}|#x[\da-f]{1,6}|[a-z]{2,6});/;
const OTHER = /(?<marks>\*+|_+|~+)|(?<newline>\\?\n|<br ?\/?>)|(?:(?!https?:)[a-z\d ])+|[^]/;
const PIECE = new RegExp(
  [ESCAPE, CODE, LINK, ADDRESS, ENTITY, OTHER].map(({ source }) => source).join('|'),
  'gi',
);

const unescaped = (text: string) => text.replace(ESCAPE, '$1');

function emphasis(marks: string, children: Tree[]): Tree {
  if (marks.length === 3) return branch('em', [branch('strong', children)]);
  return branch(marks === '~~' ? 'del' : marks.length === 2 ? 'strong' : 'em', children);
}

function leaf({ 0: piece, groups = {} }: RegExpExecArray, inLink: boolean): Tree {
  const { code, image, label, href = '', bracketed, bare = bracketed, newline, entity } = groups;
  if (code) return branch('code', [code.replace(/^ (.+) $/, '$1')]);
  if (newline) return branch('br');
  if (entity) return characterOf(entity) ?? piece;
  // Loading an image would tell its host whatever a model was tricked into putting in the address.
  if (image) return unescaped(label ?? '');
  if (label) return branch('a', readInline(label, true), { href: unescaped(href) });
  if (bare && !inLink) return branch('a', [unescaped(bare)], { href: unescaped(bare) });
  return unescaped(piece);
}

/** Emphasis, code, links and line breaks. A mark that is never closed stays as it was written. */
export function readInline(text: string, inLink = false): Tree[] {
  const read: Tree[] = [];
  const open: { marks: string; at: number }[] = [];

  /** Returns the marks that are left over. */
  function close(marks: string): string {
    const index = open.findLastIndex((opener) => opener.marks[0] === marks[0]);
    const opener = open[index];
    if (!opener) return marks;
    const used = marks.slice(0, opener.marks.length);
    const kept = opener.marks.slice(used.length);
    const inner = read.splice(opener.at).slice(1);
    open.length = index;
    if (kept) open.push({ marks: kept, at: read.push(kept) - 1 });
    read.push(emphasis(used, inner));
    return close(marks.slice(used.length));
  }

  for (const match of text.matchAll(PIECE)) {
    let marks = match.groups?.marks;
    if (!marks || !/^([*_]{1,3}|~~)$/.test(marks)) {
      read.push(leaf(match, inLink));
      continue;
    }
    const [before = ' ', after = ' '] = [text[match.index - 1], text[match.index + marks.length]];
    const inWord = (beside: string) => match[0].startsWith('_') && /[\p{L}\d]/u.test(beside);
    const opensMore = /[*_(]/.test(before) && /[\p{L}\d]/u.test(after);
    if (before.trim() && !inWord(after) && !opensMore) marks = close(marks);
    if (marks && after.trim() && !inWord(before) && open.length < MAX_DEPTH)
      open.push({ marks, at: read.length });
    read.push(marks);
  }
  return read;
}
