import { FAULTS } from './faults';
import { CATALOGUES, type Language } from './languages';
import { isReason, mapParams, type Reason } from './reason';
import type { Named } from './wording';

type Wording = string | ((params: object, named: Named) => string);

const byKey: Named = (key) => key;

/** English stands in for a wording that the language lacks, and a later version's code for itself. */
export function wordReason(reason: Reason, language: Language = 'en', named: Named = byKey): string {
  const { code } = reason;
  const wording = (CATALOGUES[language].faults?.[code] ?? FAULTS[code]) as Wording | undefined;
  if (typeof wording !== 'function') return wording ?? code;
  const params = mapParams(reason, (param) => (isReason(param) ? wordReason(param, language, named) : param));
  return wording(params, named);
}

/** Words a fault anew. It keeps its `message` if it has no reason, or one that only a later version knows. */
export function reword(
  { message, reason }: { message: string; reason?: { code: string; params: object } },
  language: Language,
  named?: Named,
): string {
  return reason && Object.hasOwn(FAULTS, reason.code)
    ? wordReason(reason as Reason, language, named)
    : message;
}
