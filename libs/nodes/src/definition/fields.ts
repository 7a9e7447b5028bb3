// The kinds of field that a node can have. A field's kind decides how it is validated, documented, checked at
// publishing, filled, renamed, compared between versions and edited. There is no kind for "just a string".
import type { JsonObject } from '@wakil/json';
import type { Reason } from '@wakil/phrases';

/**
 * Where a filled template goes. `said` is shown to the visitor as Markdown, a `label` as plain text, and `input` is given
 * to a model or a search, all with secrets hidden. `value` keeps the variable's type, and gets the secret itself. A `list`
 * names one, and needs no braces.
 */
export type Purpose = 'said' | 'label' | 'input' | 'value' | 'list';

/** What the flow does when a branch leads to no node. `askAgain` is done by the node itself, and `never` is not taken. */
export type Fallback = 'end' | 'back' | 'menu' | 'next' | 'askAgain' | 'never';

/** The id of the node that comes next on one way out. It is always optional. */
export interface BranchField {
  kind: 'branch';
  ifUnset: Fallback;
  /** The node's outputs that are set when the flow leaves this way. */
  outputs?: readonly string[];
  /** Other fields, with none of which this branch is ever taken. */
  needs?: readonly string[];
  /** A question takes it without waiting, so it does not end a loop. */
  skipsWait?: boolean;
}

export type Field = { optional?: boolean; description?: string } & (
  | BranchField
  /** A text that may hold variables. With `hasItem`, it is filled for each `item` of a list. */
  | { kind: 'template'; purpose: Purpose; hasItem?: boolean }
  /** CEL that is true or false. */
  | { kind: 'condition' }
  /** A number, or a text that may hold variables. */
  | { kind: 'bound' }
  | { kind: 'option'; options: readonly string[] }
  /** A regular expression. */
  | { kind: 'pattern' }
  /** Texts that are used as they are written. */
  | { kind: 'phrases'; max: number }
  /** The ids of questions whose answers can be told in a sentence. */
  | { kind: 'questions' }
  /** Fields that belong together. `itemName` names their schema in the API's documents. */
  | { kind: 'group'; itemName: string; fields: Fields }
  /** A text that is used as it is written, braces included. */
  | { kind: 'plain'; maxLength: number }
  /** A text for a model's system prompt. Variables are refused, since a visitor could then instruct the model. */
  | { kind: 'instructions' }
  | { kind: 'integer' | 'decimal'; min: number; max: number; default?: number }
  /** The id of the action that the node runs. */
  | { kind: 'action' }
  /** That action's arguments. The strings in them are templates. */
  | { kind: 'arguments' }
  /** The ids of the actions that a model may choose from. */
  | { kind: 'tools' }
  /** The ids of knowledge sources. */
  | { kind: 'sources' }
  /** The ids of earlier nodes, of which one `output` is read. `otherwise` is the fault for a node without it. */
  | { kind: 'nodes'; output: string; otherwise: (id: string) => Reason }
  /** Tests of one value, such as `equals`. The strings in them are templates. */
  | { kind: 'comparison' }
  /** What records must meet. A value in them is `{{context.x}}`, which the action service fills, or a template. */
  | { kind: 'filters' }
  | { kind: 'flag' }
  /** Items with fields of their own. `itemName` names their schema in the API's documents. */
  | { kind: 'list'; itemName: string; fields: Fields; max: number }
);

export type Fields = Readonly<Record<string, Field>>;

export type FieldKind = Field['kind'];

declare const declaredAs: unique symbol;

/** Only a field that is declared as a template has this type, so a turn can be asked to fill nothing else. */
export type Template<Use extends Purpose> = string & { readonly [declaredAs]: Use };
export type Condition = string & { readonly [declaredAs]: 'condition' };
export type ArgumentTemplates = JsonObject & { readonly [declaredAs]: 'arguments' };

/** `data` is a node as anyone may write it. `declared` is the same node as its own behaviour sees it. */
type View = 'data' | 'declared';

interface ValueByKind<Declared extends Field, As extends View> {
  template: [As, Declared] extends ['declared', { purpose: infer Use extends Purpose }]
    ? Template<Use>
    : string;
  arguments: As extends 'declared' ? ArgumentTemplates : JsonObject;
  list: Declared extends { fields: infer Item extends Fields } ? Values<Item, As>[] : never;
  group: Declared extends { fields: infer Item extends Fields } ? Values<Item, As> : never;
  option: Declared extends { options: readonly (infer Option)[] } ? Option : never;
  condition: As extends 'declared' ? Condition : string;
  bound: As extends 'declared' ? number | Template<'value'> : number | string;
  pattern: string;
  phrases: string[];
  questions: string[];
  branch: string;
  plain: string;
  instructions: string;
  action: string;
  integer: number;
  decimal: number;
  tools: string[];
  sources: string[];
  nodes: string[];
  comparison: object;
  filters: { field: string }[];
  flag: boolean;
}

type NamesOf<All extends Fields, Wanted> = {
  [Name in keyof All]: All[Name] extends Wanted ? Name : never;
}[keyof All];

type OptionalNames<All extends Fields> = NamesOf<All, { optional: true } | BranchField>;

export type BranchNames<All extends Fields> = NamesOf<All, BranchField> & string;

export type Values<All extends Fields, As extends View> = {
  [Name in Exclude<keyof All, OptionalNames<All>>]: ValueByKind<All[Name], As>[All[Name]['kind']];
} & { [Name in OptionalNames<All>]?: ValueByKind<All[Name], As>[All[Name]['kind']] };
