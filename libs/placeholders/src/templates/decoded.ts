/** How a field spells its values. */
export type Syntax = 'pairs' | 'json' | 'xml' | 'text';

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** The value that is sent for what was written. */
export function decoded(written: string, syntax: Syntax): string {
  if (syntax === 'pairs') return new URLSearchParams(`v=${written}`).get('v') ?? '';
  if (syntax === 'xml')
    return written.replace(/&(amp|lt|gt|quot|apos);/g, (_, name: string) => ENTITIES[name] ?? '');
  return syntax === 'json'
    ? written.replace(/\\(u[\da-fA-F]{4}|["\\/bfnrt])/g, (escape) => JSON.parse(`"${escape}"`) as string)
    : written;
}

export const toBase64 = (text: string): string =>
  btoa(Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join(''));
