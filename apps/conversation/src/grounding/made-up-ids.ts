import type { AgentCall } from '@wakil/agent-calls';
import { type Failure, toFailure } from '@wakil/contracts';
import type { JsonObject } from '@wakil/json';
import { because } from '@wakil/phrases';
import { wordsOf } from '@wakil/placeholders';
import type { Turn } from '../current-turn/turn';
import { isStandIn, masked, revealed } from '../secrets/stand-ins';
import { idsInArgs, type PassedId } from './ids-in-args';
import { type Source, sourcesOf } from './sources';
import { fold, holdsWhole, holdsWithZeros } from '../values/whole-value';

const MAX_REPORTED = 5;
const MAX_SHOWN_CHARACTERS = 200;

const ORDINARY_WORDS = new Set(
  `my your the this that where what is last latest recent id number no order account booking
  saya aku ini itu di mana terakhir nomor pesanan pesananku rekening`.split(/\s+/),
);
const ORDINARY_JAPANESE = /^(私の|この|その|最新の)?ご?(注文|予約|口座|商品)(番号)?$/;

/** "my order" is among the words of "Where is my order?", but it only names what is missing. */
function onlyNamesItself({ name, value }: PassedId): boolean {
  const own = wordsOf(name).split('_');
  const isOrdinary = (word: string) => !word || own.includes(word) || ORDINARY_WORDS.has(word);
  return wordsOf(value).split('_').every(isOrdinary) || ORDINARY_JAPANESE.test(value);
}

/** Reads each source once, and only as far as it must. */
function lookingIn(unread: Iterator<Source>) {
  const read: Source[] = [];
  return (holds: (text: string) => boolean): boolean => {
    const vouches = ({ text, echoes }: Source) => holds(text) && !(echoes && holds(echoes));
    if (read.some(vouches)) return true;
    for (let next = unread.next(); !next.done; next = unread.next()) {
      read.push(next.value);
      if (vouches(next.value)) return true;
    }
    return false;
  };
}

function madeUpIn(turn: Turn, ids: PassedId[]): PassedId[] {
  const someSource = lookingIn(sourcesOf(turn));
  const isKnown = (written: string, isNumber: boolean) => {
    const value = fold(written)
      .trim()
      .replace(/^#(?=.)/, '');
    return (
      !!value && someSource((text) => holdsWhole(text, value) || (isNumber && holdsWithZeros(text, value)))
    );
  };
  const isGrounded = (id: PassedId) => {
    const { value, isNumber } = id;
    if (onlyNamesItself(id)) return false;
    if (isKnown(value, isNumber)) return true;
    // What a model passes to a sensitive argument has a stand-in by now.
    if (isStandIn(value)) return isKnown(revealed(turn.state, value), isNumber);
    return value.includes(',') && value.split(',').every((part) => isKnown(part, isNumber));
  };
  const madeUp: PassedId[] = [];
  for (const id of ids) if (!isGrounded(id) && madeUp.push(id) === MAX_REPORTED) break;
  return madeUp;
}

export interface MadeUp {
  /** The arguments' paths, as one text. */
  names: string;
  firstName: string;
  error: Failure;
}

/**
 * Checks the arguments that a model supplied. If it made an id up, this is put on record, and the call must not be sent.
 * The failure names the arguments but not their values.
 */
export function refuseMadeUpIds(
  turn: Turn,
  { action, call }: AgentCall,
  args: JsonObject,
): MadeUp | undefined {
  const madeUp = madeUpIn(turn, idsInArgs(call.args, args));
  if (!madeUp.length) return undefined;
  const names = madeUp.map(({ path }) => path.slice(0, MAX_SHOWN_CHARACTERS).toWellFormed()).join(', ');
  const cause = because('conversation.ungrounded', { actionId: action.id, names });
  const error = toFailure('ungrounded_argument', cause);
  const values = madeUp.map(({ value }) => masked(value).slice(0, MAX_SHOWN_CHARACTERS).toWellFormed());
  const detail = because('conversation.ungrounded_values', { cause, values });
  turn.debug({ kind: 'error', error: toFailure(error.code, detail) });
  turn.log('id_refused', { actionId: action.id, errorCode: error.code }, detail);
  return { names, firstName: madeUp[0]?.name ?? '', error };
}
