import { isJsonObject, type Json, type JsonObject } from '@wakil/json';
import { unescape } from 'node:querystring';
import { because } from '@wakil/phrases';
import { Unimportable } from '../candidate';

// Published descriptions are often not quite valid, so a field of the wrong type reads as an empty one.
export const objectOf = (value: Json | undefined): JsonObject => (isJsonObject(value) ? value : {});
export const listOf = (value: Json | undefined): Json[] => (Array.isArray(value) ? value : []);
export const textOf = (value: Json | undefined): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : '';

const MAX_HOPS = 20;
/** For a whole description. A step is about one schema or member read. */
export const MAX_STEPS = 1_500_000;

/** An OpenAPI description. It follows references lazily, within itself alone, and counts the work. */
export class Description {
  readonly isSwagger: boolean;
  private steps = MAX_STEPS;
  private unspent = 2 * MAX_STEPS;

  constructor(readonly root: JsonObject) {
    this.isSwagger = root.swagger !== undefined;
  }

  allow(steps: number): void {
    this.steps = Math.min(steps, this.unspent);
  }

  get isSpent(): boolean {
    return this.steps < 0;
  }

  spend(steps: number): void {
    this.unspent -= steps;
    if ((this.steps -= steps) < 0) throw new Unimportable(because('unimportable.too_tangled'));
  }

  entries(map: Json | undefined): [string, Json][] {
    const entries = Object.entries(objectOf(map));
    this.spend(entries.reduce((steps, [name]) => steps + 1 + (name.length >> 5), 0));
    return entries;
  }

  target(ref: string): Json {
    this.spend(1 + (ref.length >> 7));
    // A URL can hold a credential, so it is not quoted.
    if (!ref.startsWith('#')) throw new Unimportable(because('unimportable.outside_ref'));
    let node: Json | undefined = this.root;
    for (const step of unescape(ref).split('/').slice(1)) {
      const name = step.replaceAll('~1', '/').replaceAll('~0', '~');
      node =
        typeof node === 'object' && node && Object.hasOwn(node, name)
          ? (node as JsonObject)[name]
          : undefined;
    }
    if (node === undefined || node === this.root)
      throw new Unimportable(because('unimportable.dangling_ref', { ref: ref.slice(0, 200) }));
    return node;
  }

  /** As `follow`, for a part that an action can do without. */
  peek(start: Json | undefined): JsonObject {
    try {
      return this.follow(start);
    } catch (error) {
      if (error instanceof Unimportable && !this.isSpent) return {};
      throw error;
    }
  }

  /** For anything but a schema, in which a `$ref` may have siblings. */
  follow(start: Json | undefined): JsonObject {
    this.spend(1);
    let node = objectOf(start);
    for (let hops = 0; typeof node.$ref === 'string'; hops++) {
      if (hops === MAX_HOPS) throw new Unimportable(because('unimportable.circular_ref'));
      node = objectOf(this.target(node.$ref));
    }
    return node;
  }
}
