import type { Json, JsonObject } from '@wakil/json';
import { memberName, type ReplyPath } from './reply-path';

interface Selection {
  /** Set where a path ends. `isNamed` is false where only a wildcard or a filter found the member. */
  whole?: { name: string; isNamed: boolean };
  members: Map<string | number, Selection>;
}

type Show = (value: Json, name: string, isNamed: boolean) => Json;

const nothing = (): Selection => ({ members: new Map() });

function prune(value: Json, { whole, members }: Selection, show: Show): Json {
  const part = (member: Json, selection: Selection) => prune(member, selection, show);
  if (whole && !members.size) return show(value, whole.name, whole.isNamed);
  if (Array.isArray(value)) {
    return value.flatMap((item, index) => {
      const selection = members.get(index) ?? (whole && { ...nothing(), whole });
      return selection ? [part(item, selection)] : [];
    });
  }
  const object = value as JsonObject;
  const picked = Array.from(members, ([name, selection]) => [name, part(object[name] ?? null, selection)]);
  return {
    ...(whole && (show(object, whole.name, whole.isNamed) as JsonObject)),
    ...Object.fromEntries(picked),
  } as JsonObject;
}

/** The reply in its own shape, with only what the paths find, each as `show` gives it. */
export function pickFields(reply: Json, paths: ReplyPath[], show: Show = (value) => value): Json {
  const root = nothing();
  for (const path of paths) {
    for (const { location } of path.find(reply)) {
      let selection = root;
      for (const step of location) {
        const member = selection.members.get(step) ?? nothing();
        selection.members.set(step, member);
        selection = member;
      }
      const name = memberName(location);
      if (!selection.whole?.isNamed) selection.whole = { name, isNamed: path.names.has(name) };
    }
  }
  return reply === null ? null : prune(reply, root, show);
}
