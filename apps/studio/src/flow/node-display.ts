// How a node is shown, from its type's description and the catalogue.
import { fieldsOf, fieldsOfKind, itemBranchesOf, type NodeField } from '@wakil/flow';
import {
  type Fallback,
  type FieldKind,
  type FieldName,
  type FlowNode,
  NODE_TYPES,
  type NodeIcon,
  type NodeTypeName,
} from '@wakil/nodes';
import {
  Bot,
  CircleHelp,
  Flag,
  GitBranch,
  Headset,
  LogIn,
  LogOut,
  type LucideIcon,
  MessageSquare,
  Search,
  Signpost,
  Sparkles,
  Zap,
} from 'lucide-react';
import { phrases } from '../language/language';

export const ICONS: Record<NodeIcon, LucideIcon> = {
  speech: MessageSquare,
  question: CircleHelp,
  bolt: Zap,
  search: Search,
  sparkles: Sparkles,
  robot: Bot,
  fork: GitBranch,
  signpost: Signpost,
  enter: LogIn,
  leave: LogOut,
  headset: Headset,
  flag: Flag,
};

interface TypePhrases {
  name: string;
  hint: string;
  /** For a field that means something else here than in other types. One in a list or a group is like `routes.label`. */
  labels?: Partial<Record<string, string>>;
}

// These two fail the type check while a type or a field has no phrase.
export const TYPE_PHRASES: Record<NodeTypeName, TypePhrases> = phrases.nodeTypes;
const LABELS: Record<FieldName<Exclude<FieldKind, 'comparison'>>, string> = phrases.nodeFields;

export const labelOf = (type: NodeTypeName, field: string, within?: string): string =>
  TYPE_PHRASES[type].labels?.[within ? `${within}.${field}` : field] ?? LABELS[field as keyof typeof LABELS];

export const MENU = NODE_TYPES.toSorted((one, other) => one.display.order - other.display.order).map(
  ({ type }) => type,
);

const IF_UNSET: Record<Fallback, string> = phrases.nodeIfUnset;

export interface Exit {
  /** As `edgesOf` spells it. */
  path: string;
  name: string;
  ifUnset: string;
}

/** Every way out of a node, linked or not. An item's is named by the item's own text. */
export function exitsOf(node: FlowNode): Exit[] {
  const texts = fieldsOf(node).filter(({ field }) => ['template', 'plain', 'phrases'].includes(field.kind));
  const nameOf = (item: object) =>
    texts.flatMap(({ holder, value }) => (holder === item ? ((value ?? []) as string | string[]) : []))[0];
  const ofItems = itemBranchesOf(node).map(({ path, field, holder }) => ({
    path,
    name: nameOf(holder) || '…',
    ifUnset: IF_UNSET[field.ifUnset],
  }));
  const own = fieldsOfKind(node, 'branch')
    .filter(
      ({ holder, field: { needs }, value }) =>
        holder === node && (value ?? needs?.some((name) => holder[name]) ?? true),
    )
    .map(({ path, field }) => ({ path, name: labelOf(node.type, path), ifUnset: IF_UNSET[field.ifUnset] }));
  return [...ofItems, ...own];
}

const isReference = ({ field }: NodeField) =>
  !field.optional && ['action', 'tools', 'sources', 'nodes'].includes(field.kind);

const isText = ({ field, value }: NodeField) => !!value && ['template', 'condition'].includes(field.kind);

/** What the node works with, or else its text. */
export function summaryOf(node: FlowNode): string | undefined {
  const fields = fieldsOf(node);
  const { value } = fields.find(isReference) ?? fields.find(isText) ?? {};
  return Array.isArray(value) ? value.join(', ') : (value as string | undefined);
}
