import { Agent, toInstance } from '@wakil/contracts';
import { credentialFaults, differences, warningsOf } from '@wakil/drafts';
import { atOnce } from '@wakil/json';
import { readSettings } from '@wakil/settings';
import { load } from 'js-yaml';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkAgent, needsOf } from './check-agent';

const world = { sources: [], secretHosts: () => ['localhost'], settings: readSettings({}) };

/** Each copy of a value that has one text or list emptied. */
function* emptied(value: any): Generator {
  if (typeof value === 'string') yield '';
  if (Array.isArray(value)) yield [];
  if (typeof value !== 'object') return;
  for (const [key, member] of Object.entries(value))
    for (const part of emptied(member))
      yield Array.isArray(value) ? value.with(Number(key), part) : { ...value, [key]: part };
}

function taken(input: object) {
  const unfilled = [];
  try {
    return { agent: atOnce(toInstance(Agent, input, unfilled)), unfilled };
  } catch {
    return { unfilled: [] };
  }
}

it.each(['bank', 'shop'])('keeps %s from being published with any required part left empty', (name) => {
  const text = readFileSync(join(__dirname, `../../../../examples/agents/${name}.yaml`), 'utf8');
  const { id, ...example } = load(text) as any;
  const drafts = [...emptied(example)].map(taken).filter(({ unfilled }) => unfilled.length);
  expect(drafts.length).toBeGreaterThan(20);
  for (const { agent, unfilled } of drafts as any[]) {
    expect(atOnce(checkAgent(agent, world))).toEqual(expect.arrayContaining(unfilled));
    expect(differences(example, agent)).not.toEqual([]);
    expect(() => [atOnce(needsOf(agent, world)), warningsOf(agent), credentialFaults(agent)]).not.toThrow();
  }
});
