import type { AllowedLinks } from './allowed-links';
import { verdictOn } from './link-rules';

const LINK_START =
  /(?<![a-z\d])(?:https?\\?:|www\\?\.)|\]\(\s*|\]:[\s>]*|<(?=[a-z])|\\?\/\\?\/|@|&(?=[#a-z])/gi;
/** An end of the text that the next piece could turn into the start of a link. */
const UNFINISHED = /(?:(?<![a-z\d])(?:h|ht|htt|https?\\?|ww?|www\\?)|[\]<&]|\\?\/\\?|\\)$/i;
const WORD_END = /[ \t\r\n。、]/g;
/** Longer than any address that browsers and servers all take. */
const MAX_WORD = 2048;
const LOOK_BEHIND = 80;

function indexOf(pattern: RegExp, text: string, from: number): [start: number, end: number] | undefined {
  pattern.lastIndex = from;
  const match = pattern.exec(text);
  return match ? [match.index, pattern.lastIndex] : undefined;
}

/** Takes the links that are not allowed out of a reply as it streams. It holds back only a word that may be one. */
export class LinkFilter {
  private before = '';
  private withheld = '';
  private awaitsWordEnd = false;

  constructor(
    private readonly allowed: AllowedLinks,
    private readonly mark: string,
  ) {}

  /** Gives what can be shown now. */
  add(delta: string): string {
    this.withheld += delta;
    const isStillOpen =
      this.awaitsWordEnd && this.withheld.length <= MAX_WORD && !indexOf(WORD_END, delta, 0);
    return isStillOpen ? '' : this.read(false);
  }

  /** Gives what was still held back. */
  end(): string {
    return this.read(true);
  }

  private read(isLast: boolean): string {
    const { allowed, mark } = this;
    const text = this.before + this.withheld;
    let [shown, at, wordEnd] = ['', this.before.length, -1];
    this.awaitsWordEnd = false;
    for (let found; (found = indexOf(LINK_START, text, at));) {
      const [start, bodyStart] = found;
      shown += text.slice(at, start);
      at = start;
      if (wordEnd < bodyStart) wordEnd = indexOf(WORD_END, text, bodyStart)?.[0] ?? text.length;
      if (wordEnd - start > MAX_WORD) {
        shown += ` ${mark} `;
        at += MAX_WORD;
        continue;
      }
      this.awaitsWordEnd = wordEnd === text.length && !isLast;
      if (this.awaitsWordEnd) break;
      const [word, before] = [
        text.slice(start, wordEnd),
        text.slice(Math.max(0, start - LOOK_BEHIND), start),
      ];
      const verdict = verdictOn({ word, before, endsCleanly: !text.charAt(wordEnd).trim(), allowed, mark });
      shown += verdict.shown;
      at += verdict.length;
    }
    const unfinished = isLast ? 0 : (UNFINISHED.exec(text.slice(-8))?.[0].length ?? 0);
    const upTo = this.awaitsWordEnd ? at : Math.max(at, text.length - unfinished);
    this.before = text.slice(Math.max(0, upTo - LOOK_BEHIND), upTo);
    this.withheld = text.slice(upTo);
    return shown + text.slice(at, upTo);
  }
}
