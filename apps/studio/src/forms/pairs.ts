export type TextMap = Record<string, string>;
export type Pair = [name: string, value: string];

/** A name that is repeated gets a space after it. So no row is lost, and the server refuses to save the map. */
export function mapOf(pairs: Pair[]): TextMap | undefined {
  const map = new Map<string, string>();
  for (const [typed, value] of pairs.filter(([name, value]) => name || value)) {
    let name = typed.trim();
    while (map.has(name)) name += ' ';
    map.set(name, value);
  }
  return map.size ? Object.fromEntries(map) : undefined;
}

export const pairsOf = (map: TextMap = {}): Pair[] =>
  Object.entries(map).map(([name, value]) => [name.trim(), value]);
