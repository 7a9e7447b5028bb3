import { FAULTS } from './faults';
import { CATALOGUES, type Language } from './languages';
import { isReason, mapParams, type Reason } from './reason';

type Wording = string | ((params: object) => string);

/** English stands in for a wording that the language lacks, and a later version's code for itself. */
export function wordReason(reason: Reason, language: Language = 'en'): string {
  const { code } = reason;
  const wording = (CATALOGUES[language].faults?.[code] ?? FAULTS[code]) as Wording | undefined;
  if (typeof wording !== 'function') return wording ?? code;
  return wording(mapParams(reason, (param) => (isReason(param) ? wordReason(param, language) : param)));
}
