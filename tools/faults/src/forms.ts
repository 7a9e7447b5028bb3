export interface Form {
  short: boolean;
  runs: number;
  visitors: number;
  households: number;
  /** On each platform. */
  chatters: number;
  /** The longest pause between a public caller's runs. The load must leave a small machine room to start a process. */
  pauseMs: { cluster: number; standalone: number };
  /** How long what was killed stays down, and the longest calm before a fault. */
  downMs: number;
  /** How long a confirmation or an approval waits, which is also how long the last abandoned one keeps the trial waiting. */
  waitMs: number;
  /** How many rounds of the health probe may overlap. */
  probes: number;
  inFlightMs: number;
  /** Takes the place of each fault's own bound. */
  boundMs?: number;
  /** For anything that has no bound. */
  patienceMs: number;
  deadlineMs: number;
}

export const FULL: Form = {
  short: false,
  runs: 10_000,
  visitors: 20,
  households: 2,
  chatters: 3,
  pauseMs: { cluster: 400, standalone: 60 },
  downMs: 3000,
  waitMs: 15_000,
  probes: 12,
  inFlightMs: 1000,
  patienceMs: 90_000,
  deadlineMs: 20 * 60_000,
};

/** For CI, whose machine may be busy: nothing in it depends on speed. */
export const SHORT: Form = {
  short: true,
  runs: 300,
  visitors: 4,
  households: 1,
  chatters: 1,
  pauseMs: { cluster: 600, standalone: 300 },
  downMs: 300,
  waitMs: 5000,
  probes: 2,
  inFlightMs: 10_000,
  boundMs: 150_000,
  patienceMs: 150_000,
  deadlineMs: 10 * 60_000,
};
