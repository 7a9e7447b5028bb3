// What becomes of a piece of Markdown that could be a link, in any client that renders it.
import { ADDRESS_CHARACTERS, digitsOf, readingsOf } from './addresses';
import type { AllowedLinks } from './allowed-links';

/** What is shown in the place of the word's first `length` characters. The rest is read again. */
export interface Verdict {
  length: number;
  shown: string;
}

export interface Place {
  /** From the start of the possible link to the next space. */
  word: string;
  /** The text just before it. */
  before: string;
  /** The word ends at a space, or at the end of the reply. */
  endsCleanly: boolean;
  allowed: AllowedLinks;
  /** What stands where a link was. It is never empty, so that the text around it cannot join into a new one. */
  mark: string;
}

const ADDRESS = new RegExp(`^(?:${ADDRESS_CHARACTERS}|\\\\)+`);
// Nothing but a port may follow the host, so that no `@`, backslash or escape can lead elsewhere.
const ORIGIN = /^(?:https?:\/\/|(?=www\.))([a-z\d.-]+)(?::\d{1,5})?(?:[/?#]|$)/i;
const DESTINATION = /^(\]\(\s*|\]:[\s>]*)((?:[^ \t\r\n()]|\([^ \t\r\n()]*\))*)(\)?)/;
/** A path on the page's own site, or text that only looks like a link, as in `list[0](x)`. */
const RELATIVE = /^(?!www\.|\/\/|[a-z][\w+.-]*:)[^\\&<\p{C}\p{Z}]+$/iu;

const CLOSERS = /^[.,;:!?*_~'")`]*/;

const kept = (shown: string): Verdict => ({ length: shown.length, shown });

function ownOrigin(address: string, allowed: AllowedLinks): string | undefined {
  const { 0: origin, 1: host = '' } = ORIGIN.exec(address) ?? [];
  return allowed.isOwnHost(host) ? origin : undefined;
}

function isAllowed(address: string, allowed: AllowedLinks): boolean {
  if (/^tel:[\d+().-]+$/i.test(address)) return allowed.isKnown(`tel:${digitsOf(address)}`);
  const domain = /^mailto:[\w.+-]+@([a-z\d.-]+)$/i.exec(address)?.[1];
  if (domain) return allowed.isOwnHost(domain) || allowed.isKnown(address.toLowerCase());
  return allowed.isKnown(address) || ownOrigin(address, allowed) !== undefined;
}

/** On the agent's own host only the origin is accepted at once. Some clients would find another link in the path. */
function keptUpTo(start: string, address: string, end: string, allowed: AllowedLinks): Verdict {
  const origin = ownOrigin(address, allowed) ?? '';
  return kept(start + (/[/?#]$/.test(origin) && !allowed.isKnown(address) ? origin : address + end));
}

/** `[label](address)`, an image, or the definition `[label]: address`. */
function destination({ word, allowed, mark, endsCleanly }: Place): Verdict {
  const { 0: whole = '', 1: start = '', 2: written = '', 3: close = '' } = DESTINATION.exec(word) ?? [];
  const isWhole = start[1] === '(' && close ? true : whole === word && !close && endsCleanly;
  const address = written.replace(/^<([^<>]*)>$/, '$1');
  if (isWhole && isAllowed(address, allowed)) {
    if (address !== written) return kept(start);
    const verdict = keptUpTo(start, address, close, allowed);
    const after = word.slice(whole.length).replace(CLOSERS, '');
    if (verdict.length < whole.length || (!after && endsCleanly)) return verdict;
    // With no `[` before it this is a bare link, and what follows must not become a part of it.
    const slash = /^https?:\/\/[^/?#]*$/i.test(address) ? '/' : '';
    return { ...verdict, shown: start + address + slash + close + (/\w/.test(after) ? ' ' : '') };
  }
  const isEmpty = !written && !!close;
  if (isEmpty || RELATIVE.test(word.slice(start.length))) return kept(start);
  // With an empty address, the label is shown without its brackets.
  return { length: whole.length, shown: `${start[1] === '(' ? ']()' : ']'} ${mark}` };
}

/** `<scheme:…>` */
function autolink({ word, allowed, mark }: Place): Verdict {
  const { 0: whole, 1: address = '', 2: close } = /^<([a-z][\w+.-]{1,31}:[^<>]*)(>?)/i.exec(word) ?? [];
  if (!whole) return kept('<');
  return close && isAllowed(address, allowed)
    ? keptUpTo('<', address, close, allowed)
    : { length: whole.length, shown: mark };
}

function bare({ word, before, allowed, mark, endsCleanly }: Place): Verdict {
  const [long, short] = readingsOf(ADDRESS.exec(word)?.[0] ?? '');
  if (/^(?:https?|www|[\\/]*)$/i.test(long)) return kept(word.slice(0, long.length || 1));
  const address = [long, short].find((reading) => allowed.isKnown(reading)) ?? short;
  const origin = ownOrigin(address, allowed);
  if (origin && /[/?#]$/.test(origin) && !allowed.isKnown(address)) return kept(origin);
  if (!origin && !allowed.isKnown(address)) return { length: short.length || 1, shown: mark };
  const whole = address + (CLOSERS.exec(word.slice(address.length))?.[0] ?? '');
  const isLabel = /(?<!\\)\[$/.test(before) && word.startsWith(`${address}](${address})`);
  // Clients differ on where a bare link ends, and all end it at a space.
  return isLabel || (whole === word && endsCleanly)
    ? kept(whole)
    : { length: whole.length, shown: `${whole} ` };
}

/** Some clients make a link of an email address. With a full-width @ it is only text. */
function email({ word, before, allowed }: Place): Verdict {
  const domain = /^@([\w\\.-]{0,250}\.[\w\\.-]{0,250}[a-z\d])/i.exec(word)?.[1];
  const name = /[\w.+\\-]{1,64}$/.exec(before)?.[0];
  const isText =
    !domain ||
    !name ||
    /^[\d.]+$/.test(domain) ||
    isAllowed(`mailto:${name.replace(/^_+/, '')}@${domain}`, allowed);
  return { length: 1, shown: isText ? '@' : '＠' };
}

/** An entity could spell a part of an address. */
function entity({ word }: Place): Verdict {
  const spells =
    /^&(?:#0*(?:4[67]|58|6[4-9]|[7-9]\d|1[0-2]\d)|#x0*(?:2[ef]|3a|[4-7][\da-f])|colon|sol|period|commat);/i;
  return { length: 1, shown: spells.test(word) ? '&amp;' : '&' };
}

/** `//` begins an address after a scheme, or before a host. */
const slashes = (place: Place): Verdict =>
  place.before.replace(/\\$/, '').endsWith(':') || /^[\\/]+[\w-]+\\?\.[a-z]/i.test(place.word)
    ? bare(place)
    : kept(place.word.charAt(0));

const RULES: Partial<Record<string, (place: Place) => Verdict>> = {
  ']': destination,
  '<': autolink,
  '@': email,
  '&': entity,
  '/': slashes,
  '\\': slashes,
};

export const verdictOn = (place: Place): Verdict => (RULES[place.word.charAt(0)] ?? bare)(place);
