import { createHash } from 'node:crypto';

/** Gives a whole number below `sides`. */
export type Dice = (sides: number) => number;

/** Each name has its own sequence, so one caller's choices do not depend on another's pace. */
export function diceFor(seed: string, name: string): Dice {
  let throws = 0;
  return (sides) =>
    createHash('sha256').update(`${seed} ${name} ${throws++}`).digest().readUInt32BE() % sides;
}
