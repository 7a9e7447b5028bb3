import { isJsonObject, type Json } from './json-value';
import { MAX_NESTING } from './parse-json';

/**
 * The limit that a value would pass if it were written out. YAML's aliases share their nodes, so a small text can
 * stand for a huge or an endless value. Each shared node is measured once.
 */
export function limitPassedBy(root: Json, maxBytes: number): 'nesting' | 'size' | undefined {
  const sizes = new Map<object, number>();
  let passed: 'nesting' | 'size' | undefined;
  function sizeOf(node: Json, depth: number): number {
    if (!Array.isArray(node) && !isJsonObject(node)) return typeof node === 'string' ? node.length : 1;
    if (depth > MAX_NESTING) passed ??= 'nesting';
    if (passed) return 0;
    const size =
      sizes.get(node) ?? Object.values(node).reduce<number>((sum, item) => sum + sizeOf(item, depth + 1), 1);
    if (size > maxBytes) passed ??= 'size';
    sizes.set(node, size);
    return size;
  }
  sizeOf(root, 0);
  return passed;
}
