import { channelWarnings, checkAgent, repeatedIds, sourceIdsOf } from '@wakil/config/checks';
import { type FaultText, modelUrlOf } from '@wakil/contracts';
import { atOnce } from '@wakil/json';
import { lookupOf, sourceFaults } from '@wakil/knowledge/checks';
import { apiUrlOf } from '@wakil/messengers';
import { readSettings, type Settings } from '@wakil/settings';
import { count, type Options, print } from '../cli/output';
import {
  type Definition,
  type FileOptions,
  ofKind,
  readDefinitions,
  reportFaults,
  reportWarnings,
} from '../files/definitions';
import { testFaults } from '../replay/test-faults';

const hostOf = (url = '') => URL.parse(url)?.hostname ?? [];

/** The server's own checks. Secrets, and sources that are in no file, are taken to exist. */
function faultsOf(definition: Definition, all: Definition[], settings: Settings): FaultText[] {
  if (definition.kind === 'test')
    return testFaults(definition.value, ofKind(all, 'agent').find(({ id }) => id === definition.id)?.value);
  if (definition.kind === 'source')
    return sourceFaults(definition.value, {
      settings,
      secretHosts: () => [hostOf(definition.value.request?.url)].flat(),
    });

  const agent = definition.value;
  const urls = [
    modelUrlOf(agent.model ?? {}),
    modelUrlOf(agent.model?.fallback ?? {}),
    ...(agent.channels ?? []).map(apiUrlOf),
    ...(agent.actions ?? []).map((action) => ('request' in action ? action.request.url : '')),
  ];
  const hosts = [...(agent.allowedHosts ?? []), ...urls.flatMap(hostOf)];
  const sources = sourceIdsOf(agent).map((id) => {
    const source = ofKind(all, 'source').find((other) => other.id === id);
    return {
      id,
      lookup: source && !faultsOf(source, all, settings).length ? lookupOf(source.value) : undefined,
      visibility: source && { show: source.value.show, id: source.value.records?.id },
    };
  });
  return [
    ...repeatedIds(agent),
    ...atOnce(checkAgent(agent, { settings, sources, secretHosts: () => hosts })),
  ];
}

export async function validate(paths: string[], options: Options & FileOptions): Promise<void> {
  const settings = readSettings(process.env);
  const { definitions, faults } = await readDefinitions(paths, options);
  for (const definition of definitions)
    faults.push(...faultsOf(definition, definitions, settings).map((fault) => definition.yaml.locate(fault)));
  // Only the server knows its public address.
  for (const agent of ofKind(definitions, 'agent'))
    reportWarnings(agent, channelWarnings(agent.value, { hasPublicUrl: true }));
  if (faults.length) reportFaults(options, faults);
  else print(options, { faults }, `No faults in ${count(definitions.length, 'file')}.`);
}
