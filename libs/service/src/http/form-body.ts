import { faultAt, Problem } from '@wakil/contracts';
import { because } from '@wakil/phrases';

/** Reads URL-encoded fields as OAuth does: an empty one is absent, and none may come twice. */
export function readForm(text: string): Record<string, string> {
  const fields = new Map<string, string>();
  for (const [name, value] of new URLSearchParams(text)) {
    if (fields.has(name))
      throw Problem.of('invalid_request', [faultAt(name, because('mcp.repeated_parameter'))]);
    if (value) fields.set(name, value);
  }
  return Object.fromEntries(fields);
}
