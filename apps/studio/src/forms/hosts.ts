import type { Leaf } from './field';

/** People paste whole addresses. This keeps the part of each that the list is for. */
export const keepingOnly = (part: 'hostname' | 'origin', list: Leaf<string[]>): Leaf<string[]> => ({
  ...list,
  set: (texts) => list.set(texts && [...new Set(texts.map((text) => partOf(text, part) ?? text))]),
});

export const partOf = (text: string, part: 'hostname' | 'origin') =>
  /^\s*https?:\/\//i.test(text) ? URL.parse(text)?.[part] : undefined;
