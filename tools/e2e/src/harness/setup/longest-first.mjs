import Sequencer from '@jest/test-sequencer';

/** The suites that start servers of their own and wait for them. */
const LONG =
  /(restart\.e2e|(when-down|outages|rotation|backup|postgres|kafka)\.cluster|(journey|inbox|editing|demo|tutorial)\.browser|\/(local|trimming|stored-\w+))\.test\.ts$/;

const isLong = ({ path }) => Number(LONG.test(path));

/** On a fresh clone Jest takes a short file for a quick one, and the longest suites would then end the run alone. */
export default class LongestFirst extends Sequencer {
  sort(tests) {
    return super.sort(tests).sort((one, other) => isLong(other) - isLong(one));
  }
}
