const NAME = String.raw`[\p{L}_][\p{L}\p{N}_-]{0,63}`;
const DOTTED = String.raw`[\p{L}_][\p{L}\p{N}_. -]{0,63}`;

/** As Postman, JavaScript, Ruby, OpenAPI, Flask and manuals write one. Wakil's own `{{args.x}}` is none. */
export const BRACKETED = [
  String.raw`\{\{ ?(${NAME}) ?\}\}`,
  String.raw`(?<!\{)[$#]?\{[ +]?(${DOTTED})(?::\w{1,20}|[*+?])?\}(?!\})`,
  String.raw`<(?:\w{1,20}:)?(${DOTTED})>`,
].join('|');

/** These are variables only in a path: `/:id` and `/[id]`. */
const OF_SEGMENT = String.raw`(?<=/):(${NAME})|(?<=/)\[(${NAME})\](?=[/.?]|$)`;
const VARIABLE = new RegExp(`${BRACKETED}|${OF_SEGMENT}`, 'gu');

/** The name in a match of one of these spellings. */
export const nameIn = (groups: unknown[]): string =>
  groups.find((group) => typeof group === 'string')?.trim() ?? '';

/** The path with each of its variables written as `{name}`. */
export const withBraces = (path: string): string =>
  path.replace(VARIABLE, (_, ...groups: unknown[]) => `{${nameIn(groups)}}`);
