// The choices that a question takes from a list.
import type { Json } from '@wakil/json';
import { serverPhrases } from '@wakil/phrases';
import type { Fields, Values } from '../definition/fields';
import type { Item, NodeTurn } from '../definition/turn';
import { distinctLabels } from './choices';

const MAX_LABEL = 200;
const MAX_TEXT = 300;

const detail = (description: string) =>
  ({ kind: 'template', purpose: 'label', hasItem: true, optional: true, description }) as const;

export const LIST_FIELDS = {
  list: {
    kind: 'template',
    purpose: 'list',
    description: 'A variable, like orders.result.items. It may have filters',
  },
  label: { kind: 'template', purpose: 'label', hasItem: true, description: 'Filled for each `item`' },
  text: detail('With this, a price or a picture, the choices are shown as items'),
  price: detail('As it is to be shown'),
  image: detail("A picture's address, on one of the agent's `imageHosts`"),
  url: detail("The item's page"),
  button: detail('"Choose" unless given'),
} as const satisfies Fields;

type ListSetting = Values<typeof LIST_FIELDS, 'declared'>;

export interface ListedChoice {
  label: string;
  item: Json;
}

const showsItems = ({ text, price, image }: ListSetting) => !!(text ?? price ?? image);

/** A longer list is shown a page at a time. */
export const pageSizeOf = (setting: ListSetting): number => (showsItems(setting) ? 10 : 30);

function cut(text: string, max: number): string {
  const line = text.replace(/\s+/g, ' ').trim();
  return line.length > max ? `${line.slice(0, max).toWellFormed()}…` : line;
}

/** The first `count` of the list. `taken` are the labels of the question's other choices. */
export function listedChoices(setting: ListSetting, turn: NodeTurn, count: number, taken: string[]) {
  const items = turn.fillList(setting.list);
  const labels = items.slice(0, count).map((item) => cut(turn.fillLabel(setting.label, item), MAX_LABEL));
  const choices = distinctLabels(labels, taken).map((label, index): ListedChoice => ({
    label,
    item: items[index] ?? null,
  }));
  return { choices, total: items.length };
}

/** Undefined where plain buttons do. A detail that one item lacks is left out of that item. */
export function itemsOf(setting: ListSetting, choices: ListedChoice[], turn: NodeTurn): Item[] | undefined {
  if (!showsItems(setting)) return undefined;
  return choices.map(({ label, item }) => {
    const filled = (name: Exclude<keyof ListSetting, 'list'>, max: number) =>
      cut(turn.fillDetail(setting[name], item), max) || undefined;
    const image = filled('image', Infinity);
    return {
      label,
      text: filled('text', MAX_TEXT),
      price: filled('price', MAX_LABEL),
      image: image && turn.allowedImage(image),
      url: filled('url', Infinity),
      button: filled('button', MAX_LABEL) ?? serverPhrases(turn.language).choices.choose,
    };
  });
}
