const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const gainAt = (place: number) => 1 / Math.log2(place + 2);

export const mean = (values: number[]): number => sum(values) / values.length;

export const ndcgAt10 = (ranked: string[], relevant: string[]): number =>
  sum(ranked.slice(0, 10).map((id, place) => (relevant.includes(id) ? gainAt(place) : 0))) /
  sum(relevant.slice(0, 10).map((_, place) => gainAt(place)));

/** The chance that one of `these` is above one of `those`, a tie counting half: the area under the ROC curve. */
export const chanceOfHigher = (these: number[], those: number[]): number =>
  mean(these.map((one) => mean(those.map((other) => (Math.sign(one - other) + 1) / 2))));
