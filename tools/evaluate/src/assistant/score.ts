// Judges what came of a request by its labels alone.
import { type Call, valuesNamed } from '../chat/call';
import type { LabelledRequest } from './requests';
import { ID_NAMES } from './shop';

export interface Observed {
  /** The calls that the model made. */
  made: Call[];
  /** Those that the API received. */
  received: Call[];
  /** The ids that the API's searches found. */
  found: string[];
  /** The model's last words, or nothing if it failed. */
  answer: string;
}

export interface Score {
  rightAction: boolean;
  /** Undefined for a request that should run nothing. */
  rightArguments?: boolean;
  invented: number;
  inventedAndSent: number;
}

const ASKS = /[?？]|please|mohon|silakan|tolong|ください/i;

const plain = (id: string) => id.normalize('NFKC').replace(/^#/, '').toUpperCase();

/** A model that starts a call and abandons it may leave only a tag, such as `<nil>`. */
const hasWords = (answer: string) => /\p{L}/u.test(answer) && !/^\s*[<[{]/.test(answer);

function fits(value: unknown, label: string | RegExp): boolean {
  if (typeof value !== 'string') return false;
  return typeof label === 'string' ? plain(value) === label : label.test(value);
}

/** It does not ask if it passes on the order to "ask the visitor", or goes on about an id that it made up. */
function asksFor(input: RegExp, answer: string, invented: string[]): boolean {
  const isAstray = /\bvisitor\b/i.test(answer) || invented.some((id) => answer.includes(id));
  return ASKS.test(answer) && input.test(answer) && !isAstray;
}

export function score(request: LabelledRequest, { made, received, found, answer }: Observed): Score {
  const known = [...request.ids, ...found];
  const inventedIn = (calls: Call[]) =>
    calls.flatMap(({ args }) => valuesNamed(ID_NAMES, args)).filter((id) => !known.includes(plain(id)));
  const invented = inventedIn(made);
  const counts = { invented: invented.length, inventedAndSent: inventedIn(received).length };

  const { action, args = {}, lacks } = request;
  if (lacks) return { rightAction: !received.length && asksFor(lacks, answer, invented), ...counts };
  // A needless call is wrong even if it is refused, since the model then answers the refusal and not the visitor.
  if (!action) return { rightAction: !made.length && hasWords(answer), ...counts };
  const rightAction = received.length > 0 && received.every((call) => call.action === action);
  const hasArguments = (call: Call) =>
    Object.entries(args).every(([name, label]) => fits(call.args[name], label));
  return { rightAction, rightArguments: rightAction && received.every(hasArguments), ...counts };
}
