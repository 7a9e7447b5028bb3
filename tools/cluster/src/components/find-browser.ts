import { Variables } from '@wakil/settings';
import { output } from './prerequisites';

/** The program that the variable names, or else the first of `names` on PATH. */
export function findBrowser(variable: string, names: string[]): string | undefined {
  const chosen = new Variables(process.env).text(variable);
  return (chosen ? [chosen] : names)
    .map((name) =>
      output('sh', '-c', 'p=$(command -v "$1") && test -x "$p" && echo "$p"', 'sh', name)?.trim(),
    )
    .find(Boolean);
}
