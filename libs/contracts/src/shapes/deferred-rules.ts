// For each object that it checks, class-validator looks through every class that has rules. Most shapes are replies
// and events, which are never checked, so a shape gets its rules when input is first read into it.
import type { Shape } from './shape';

const deferred = new Map<Shape, (() => void)[]>();

export function deferRules(shape: Shape, apply: () => void): void {
  deferred.set(shape, [...(deferred.get(shape) ?? []), apply]);
}

/** Gives class-validator the rules of the shape and of its base classes, unless it has them. */
export function applyRules(shape: Shape): void {
  for (let Class: Shape | null = shape; Class; Class = Object.getPrototypeOf(Class) as Shape | null) {
    for (const apply of deferred.get(Class) ?? []) apply();
    deferred.delete(Class);
  }
}
