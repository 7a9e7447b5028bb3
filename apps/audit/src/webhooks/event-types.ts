import { type Fault, faultAt, PUBLIC_EVENTS } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { familyOfEntry, isOfAgents } from '../storage/entry.entity';

const familyOf = (type: string) => `wakil.${type.split('.')[1]}.*`;

/** What a webhook's `types` may hold: everything, a stream, or one type. */
export const EVENT_TYPES = [
  ...new Set([
    '*',
    'wakil.*',
    ...Object.values(PUBLIC_EVENTS).flatMap(({ types }) =>
      Object.keys(types).flatMap((type) => [familyOf(type), type]),
    ),
  ]),
];

export function typeFaults(types: string[]): Fault[] {
  return types.flatMap((type, index) => {
    if (EVENT_TYPES.includes(type)) return [];
    const related = EVENT_TYPES.filter((known) => familyOf(known) === familyOf(type));
    const choices = related.length ? related : EVENT_TYPES.filter((known) => known.endsWith('*'));
    return faultAt(`types[${index}]`, because('webhook.unknown_type', { type, choices }));
  });
}

/** SQL: whether the webhook `hook` asks for the log's `entry`. Version 0 of an agent is a preview of its draft. */
export const IS_WANTED = `
  hook.types && ARRAY[entry.type, ${familyOfEntry('entry')}, 'wakil.*', '*']
  AND (hook.agents IS NULL OR ${isOfAgents('hook.agents')})
  AND (hook.previews OR entry.data->>'agentVersion' IS DISTINCT FROM '0')`;
