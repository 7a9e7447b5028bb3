import type { Agent } from '@wakil/contracts';
import { load } from 'js-yaml';
import { readFileSync } from 'node:fs';

/** From the repository's root, where npm runs its scripts. */
const FILE = 'tools/evaluate/agents/airline.yaml';
const HOST = 'api.airline.example';

/** The airline's agent, with its API at this origin. */
export const airlineAgent = (origin = `https://${HOST}`): Agent =>
  load(
    readFileSync(FILE, 'utf8')
      .replaceAll(`https://${HOST}`, origin)
      .replaceAll(HOST, new URL(origin).hostname),
  ) as Agent;
