import { isJsonObject } from '@wakil/json';

/** A variable and its members, as far as they are written out: `order.items[0].name`, but only `order.items` of a loop. */
export type Path = (string | number)[];

/** Undefined where the path finds nothing. */
export const valueAt = (value: unknown, path: Path): unknown =>
  path.reduce<unknown>((inside, step) => {
    const holds = (Array.isArray(inside) || isJsonObject(inside)) && Object.hasOwn(inside, step);
    return holds ? (inside as Record<string, unknown>)[step] : undefined;
  }, value);
