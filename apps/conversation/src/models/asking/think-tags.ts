// Open models write their reasoning into the text, between tags. The SDK's middleware for this loses the end of a
// text that looks like the start of a tag, and must be told beforehand if a chat template leaves out the opening one.

const TAGS = [
  ...['think', 'thinking', 'thought'].flatMap((name) => [`<${name}>`, `</${name}>`]),
  '[THINK]',
  '[/THINK]',
];
const TAG = new RegExp(TAGS.join('|').replace(/[[\]]/g, '\\$&'));
const LONGEST_TAG = Math.max(...TAGS.map((tag) => tag.length));
const OPENED_BY_TEMPLATE = /\br1\b|qwq|thinking/i;
/** After this many answers in a row with no closing tag, a model is no longer waited for. */
const PATIENCE = 20;

/** Whether a model's replies begin inside its reasoning, as its name or its recent replies suggest. */
export class ThinkingHabit {
  private waits: number;

  constructor(name: string) {
    this.waits = OPENED_BY_TEMPLATE.test(name) ? PATIENCE : 0;
  }

  get beginsInside(): boolean {
    return this.waits > 0;
  }

  note(beganInside: boolean): void {
    this.waits = beganInside ? PATIENCE : Math.max(0, this.waits - 1);
  }
}

/** Takes reasoning out of a reply's text as it streams. */
export class ThinkTags {
  /** The reply without its reasoning. */
  text = '';
  /** A closing tag came that no tag had opened. */
  beganInside = false;
  /** By then, some of what came before it had been shown. */
  showedReasoning = false;
  private state: 'outside' | 'inside' | 'unsure';
  private hasTag = false;
  /** What came while it was not known whether the reply began inside. */
  private held = '';
  /** An opening tag in the middle of the answer, and what has followed it. Unless it is closed, it was only mentioned. */
  private unclosed = '';
  /** The end of the text so far, which may be the start of a tag. */
  private tail = '';

  constructor(
    private readonly show: (piece: string) => void,
    mayBeginInside: boolean,
  ) {
    this.state = mayBeginInside ? 'unsure' : 'outside';
  }

  add(piece: string): void {
    let rest = this.tail + piece;
    for (let tag; (tag = TAG.exec(rest)); rest = rest.slice(tag.index + tag[0].length)) {
      const closes = tag[0][1] === '/';
      const before = rest.slice(0, tag.index);
      if (this.state === 'outside' && (this.text + before).endsWith('`')) {
        this.take(before + tag[0]);
        continue;
      }
      if (closes && !this.hasTag) this.startOver();
      else this.take(before);
      this.release();
      this.hasTag = true;
      this.unclosed = !closes && this.text.trim() ? this.unclosed + tag[0] : '';
      this.state = closes ? 'outside' : 'inside';
    }
    const start = Math.max(rest.lastIndexOf('<'), rest.lastIndexOf('['));
    const end = start < 0 ? '' : rest.slice(start, start + LONGEST_TAG);
    this.tail = end && TAGS.some((tag) => tag.startsWith(end)) ? end : '';
    this.take(rest.slice(0, rest.length - this.tail.length));
  }

  /** Shows what was held back, once it is known not to be reasoning. */
  release(): void {
    if (this.state !== 'unsure') return;
    this.state = 'outside';
    this.take(this.held);
  }

  /** For a reply that came whole. In one that was cut, what is held back may be reasoning. */
  end(): void {
    this.release();
    const { unclosed } = this;
    if (unclosed) this.state = 'outside';
    this.take(unclosed + this.tail);
  }

  private startOver(): void {
    this.beganInside = true;
    this.showedReasoning = !!this.text.trim();
    this.text = this.held = '';
  }

  private take(piece: string): void {
    if (this.state === 'unsure') this.held += piece;
    if (this.state === 'inside' && this.unclosed) this.unclosed += piece;
    const shown = this.state !== 'outside' ? '' : this.hasTag && !this.text ? piece.trimStart() : piece;
    this.text += shown;
    if (shown) this.show(shown);
  }
}
