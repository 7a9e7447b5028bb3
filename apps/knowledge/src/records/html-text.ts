import { Tokenizer } from 'htmlparser2';

const tags = (names: string) => new Set(names.split(' '));
const PARAGRAPHS = tags('p h1 h2 h3 h4 h5 h6 ul ol table pre blockquote dt dd figcaption caption');
const LINES = tags('div li tr article aside footer form header main nav section');
const CELLS = tags('td th');
const UNSEEN = tags('script style title template svg');

const ignore = () => undefined;

/**
 * HTML as text, a piece at a time. It builds no tree, since parsers that do take quadratic time over tags that are
 * deeply nested or never closed.
 */
export class HtmlText {
  private readonly parts: string[] = [];
  /** What comes before the next word: line breaks, or else a space, and then a list item's mark. */
  private breaks = 0;
  private space = false;
  private mark = '';
  /** For each open list, the number of its last item. Undefined for one of bullets. */
  private readonly lists: (number | undefined)[] = [];
  private readonly depths = { unseen: 0, pre: 0 };
  private tag = '';
  private position = 0;
  private readonly tokenizer = new Tokenizer(
    {},
    {
      ontext: (start, end) => this.write(this.html.slice(start, end)),
      ontextentity: (code) => this.write(String.fromCodePoint(code)),
      onopentagname: (start, end) => this.pass((this.tag = this.html.slice(start, end).toLowerCase()), 1),
      onclosetag: (start, end) => this.pass(this.html.slice(start, end).toLowerCase(), -1),
      onselfclosingtag: () => this.tag === 'svg' && this.pass('svg', -1),
      ...{ onattribdata: ignore, onattribentity: ignore, onattribend: ignore, onattribname: ignore },
      ...{ oncdata: ignore, oncomment: ignore, ondeclaration: ignore, onprocessinginstruction: ignore },
      ...{ onopentagend: ignore, onend: ignore },
    },
  );

  constructor(private readonly html: string) {}

  /** Reads on, and says whether more is left. */
  read(chars: number): boolean {
    this.tokenizer.write(this.html.slice(this.position, (this.position += chars)));
    return this.position < this.html.length;
  }

  end(): string {
    this.tokenizer.end();
    return this.parts.join('');
  }

  /** `step` is 1 for an opening tag and -1 for a closing one. */
  private pass(tag: string, step: 1 | -1): void {
    const { depths, lists } = this;
    if (UNSEEN.has(tag)) depths.unseen = Math.max(0, depths.unseen + step);
    if (depths.unseen) return;
    if (tag === 'pre') depths.pre = Math.max(0, depths.pre + step);
    const isList = tag === 'ul' || tag === 'ol';
    if (isList && step < 0) lists.pop();
    if (tag === 'br') this.breaks = Math.min(2, this.breaks + 1);
    else if (CELLS.has(tag)) this.space = true;
    else if (LINES.has(tag) || (isList && lists.length)) this.breaks ||= 1;
    else if (PARAGRAPHS.has(tag)) this.breaks = 2;
    if (isList && step > 0) lists.push(tag === 'ol' ? 0 : undefined);
    if (tag !== 'li') return;
    const last = lists.at(-1);
    this.mark = step < 0 ? '' : last === undefined ? '- ' : `${(lists[lists.length - 1] = last + 1)}. `;
  }

  private write(text: string): void {
    if (this.depths.unseen) return;
    const spaced = this.depths.pre ? text : text.replace(/[ \t\r\n\f\u200b]+/g, ' ');
    const words = this.depths.pre ? text : spaced.replace(/^ | $/g, '');
    this.space ||= !spaced.startsWith(words) || !words;
    if (!words) return;
    const gap = this.breaks ? '\n'.repeat(this.breaks) : this.space ? ' ' : '';
    this.parts.push(gap + this.mark + words);
    [this.breaks, this.space, this.mark] = [0, !spaced.endsWith(words), ''];
  }
}
