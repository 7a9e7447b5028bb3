// What every stand-in for a model's provider has. Each rule names its source: a provider's document, the AI SDK's
// source, or public reports of the provider's own error.

export interface Scripted {
  /** A list is sent piece by piece. */
  text?: string | string[];
  /** A tool's name, its arguments and perhaps the call's id. Arguments in a string go as they are. */
  calls?: [string, object | string, string?][];
  /** Reasoning, which is sent in the provider's own way. */
  thought?: string;
  /** The provider's word for why it ended, if not the usual one. */
  finish?: string;
}

/** A request, whichever protocol it came in. */
export interface Asked {
  system: string;
  said: { role: string; text: string; ids: string[] }[];
  tools: Record<string, any>;
  /** The reasoning that came back. */
  thoughts: string[];
}

export interface Exchange {
  body: any;
  asked: Asked;
  /** A signature that holds a thought, and that only this model can make, for what it is bound to. */
  sign(thought: string, boundTo?: unknown): string;
}

export interface Dialect {
  provider: string;
  name: string;
  /** The end of the base URL, and the path after it. */
  base?: string;
  path: string;
  keyOf(headers): string | undefined;
  read(body): Asked;
  /** Why the provider would answer 400, if it would. */
  faultIn(exchange: Exchange): string | false | undefined;
  refusal(message: string, status: number): object;
  /** What it sends while the model thinks. */
  ping?: string;
  frames(reply: Scripted, exchange: Exchange): { body: string[]; end: string[] };
}

export const inputOf = (args: object | string) => (typeof args === 'string' ? args : JSON.stringify(args));
export const halves = (text: string) => [text.slice(0, text.length / 2), text.slice(text.length / 2)];
export const piecesOf = ({ text = [] }: Scripted) => [text].flat();
export const data = (value: object) => `data: ${JSON.stringify(value)}\n\n`;
export const event = (type: string, more: object = {}) => `event: ${type}\n${data({ type, ...more })}`;
export const thoughtIn = (signature: string) => Buffer.from(signature.split('.')[0], 'base64url').toString();

let minted = 0;
export const newId = (prefix: string) => `${prefix}_${++minted}`;

/** Every schema in the tools' own, those included. */
export const schemasIn = (schemas: any[]): any[] =>
  schemas
    .filter(Boolean)
    .flatMap((schema) => [schema, ...schemasIn([schema.items, ...Object.values(schema.properties ?? {})])]);

export const argumentNames = ({ tools }: Asked) =>
  schemasIn(Object.values(tools)).flatMap(({ properties = {} }) => Object.keys(properties));

/** What all providers refuse. */
export function commonFault({ said, tools }: Asked): string | undefined {
  let open: string[] = [];
  for (const { role, ids } of said) {
    if (role === 'tool' && !open.includes(ids[0])) return 'A result answers no call';
    if (role !== 'tool' && open.length) return 'A call has no result';
    open = role === 'tool' ? open.filter((id) => id !== ids[0]) : ids;
  }
  if (open.length) return 'A call has no result';
  // OpenAI's API reference, FunctionDefinition.name.
  if (Object.keys(tools).some((name) => !/^[\w-]{1,64}$/.test(name))) return 'Bad tool name';
  const lacksItems = schemasIn(Object.values(tools)).some(({ type, items }) => type === 'array' && !items);
  return lacksItems ? 'An array lacks items' : undefined;
}
