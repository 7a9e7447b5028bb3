// The way from a reply to its records.
export const EACH_ITEM = { spelt: '[*]' };
export const EACH_MEMBER = { spelt: '.*' };
/** To the name that follows, at any depth. */
export const ANY_DEPTH = { spelt: '..' };

export type Step = string | number | { spelt: string };

export const isWildcard = (step: Step): boolean => typeof step === 'object';

function spell(step: Step, before: Step | undefined): string {
  if (typeof step === 'object') return step.spelt;
  if (typeof step === 'number' || !/^[A-Za-z_]\w*$/.test(step)) return `[${JSON.stringify(step)}]`;
  return before === ANY_DEPTH ? step : `.${step}`;
}

export const pathOf = (steps: Step[]): string =>
  `$${steps.map((step, index) => spell(step, steps[index - 1])).join('')}`;
