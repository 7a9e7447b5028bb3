import { type Line, span } from '../text/lines';
import { cut } from '../text/split';

export const areDistinct = (labels: string[]) => new Set(labels).size === labels.length;

export const allFit = (labels: string[], max: number) =>
  areDistinct(labels) && labels.every((label) => label.length <= max);

/** For labels that no button holds: each button gets a number, and a legend gives the labels whole. */
export function numbered<Button extends { label: string }>(buttons: Button[], max: number) {
  const whole = buttons.map((button, index) => ({ ...button, label: `${index + 1}. ${button.label}` }));
  return {
    legend: whole.map(({ label }): Line => [span(label)]),
    buttons: whole.map((button) => ({ ...button, label: cut(button.label, max) })),
  };
}
