import Sequencer from '@jest/test-sequencer';

const restarts = ({ path }) => Number(path.endsWith('restart.e2e.test.ts'));

/** On a fresh clone Jest takes a short file for a quick one, and the longest suites would then end the run alone. */
export default class RestartsFirst extends Sequencer {
  sort(tests) {
    return super.sort(tests).sort((one, other) => restarts(other) - restarts(one));
  }
}
