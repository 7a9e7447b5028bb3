// What the screens call a place in an agent or a source, such as `actions[refund].rules[0].require`.
import { type Agent, CHANNEL_NAMES, type ChannelType } from '@wakil/contracts';
import { phrases } from './language';
import { nameOf } from './setting-names';

type Part = Partial<Record<string, unknown>> | undefined;

const NODE_TYPES: Partial<Record<string, { name: string; labels?: Partial<Record<string, string>> }>> =
  phrases.nodeTypes;

/** `holder` is what has the member, and `parent` the step that led to it. */
export const nameOfMember = (key: string, parent?: string, holder?: Part): string =>
  key === 'secret' && holder?.type === 'whatsapp' ? phrases.channels.appSecret : nameOf(key, parent);

/** An item that the screen shows under a name of its own has that. The others are counted from 1. */
function nameOfItem(list: string, name: string, place: number, item: unknown): string {
  if (typeof item === 'string') return name;
  const { name: own, type } = (item ?? {}) as { name?: string; type?: ChannelType };
  if (list === 'channels' && type) return CHANNEL_NAMES[type];
  return `${name} ${own || place + 1}`;
}

/** The names of a path's steps. With what the path is in, they are also those of its items and its type. */
export function namesAlong(path: string, whole?: object): string[] {
  const steps = path ? path.split('.') : [];
  const type = (whole as Part)?.type;
  const labels = NODE_TYPES[String(type)]?.labels;
  let part = whole as Part;
  return steps.map((step, index) => {
    const [, key = step, place] = /^(.*)\[(\d+)\]$/.exec(step) ?? [];
    const soFar = [...steps.slice(0, index), key].join('.').replace(/\[\d+\]/g, '');
    // A lookup is listed under a name of the builder's.
    const parent = steps[index - 2] === 'lookups' ? 'lookup' : steps[index - 1];
    const name = labels?.[soFar] ?? nameOfMember(key, parent, part);
    part = part?.[key] as Part;
    if (!place) return name;
    part = part?.[place] as Part;
    return nameOfItem(key, name, Number(place), part);
  });
}

/** With the agent, an action is called by its name. */
export function titleOf(
  path: string,
  agent?: Pick<Agent, 'flow'> & { actions?: { id: string; name: string }[] },
): string {
  const [, list, id = '', rest = ''] = /^(actions|flow\.nodes)\[([^\]]+)\]\.?(.*)/s.exec(path) ?? [];
  if (!list) return namesAlong(path, agent).join(' › ');
  if (list === 'actions') {
    const action = agent?.actions?.find((one) => one.id === id);
    return [phrases.editing.actionNamed(action?.name || id), ...namesAlong(rest, action)].join(' › ');
  }
  // A node's type has no control, and the faults that are put there are about the whole node.
  const node = agent?.flow?.nodes.find((one) => one.id === id);
  return [phrases.flow.atNode(id), ...namesAlong(rest === 'type' ? '' : rest, node)].join(' › ');
}
