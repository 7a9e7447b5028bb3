import { type Client, unwrap } from '@wakil/client';
import { type Agent, under } from '@wakil/contracts';
import { connect } from '../cli/api';
import { CommandError, EXIT } from '../cli/exit';
import { type Options, print, whileWaiting } from '../cli/output';
import { describePublication } from '../cli/publication';
import {
  type Definition,
  type FileOptions,
  ofKind,
  readDefinitions,
  reportFaults,
} from '../files/definitions';
import { describeFault } from '../files/yaml-file';
import { Replay } from '../replay/replay';
import { testFaults } from '../replay/test-faults';

async function replayFile(api: Client, { id, value, yaml }: Definition<'test'>, options: Options) {
  const results = [];
  for (const [index, conversation] of value.conversations.entries()) {
    const {
      name,
      steps,
      visitor = value.visitor,
      nobodyComes = value.nobodyComes,
      channel = value.channel,
      mocks = [],
    } = conversation;
    const replay = new Replay(api, id, {
      visitor,
      nobodyComes,
      channel,
      mocks: [...mocks, ...(value.mocks ?? [])],
    });
    const found = await whileWaiting(`${id}: ${name}`, replay.play(steps));
    const faults = under(`conversations[${index}]`, found).map((fault) => yaml.locate(fault));
    const lines = faults.map((fault) => `     ${describeFault(fault)}`);
    if (!options.json) print({}, null, [`${faults.length ? 'FAIL' : 'ok  '} ${id}: ${name}`, ...lines]);
    results.push({ agentId: id, name, passed: !faults.length, faults });
  }
  return results;
}

export async function test(
  paths: string[],
  options: Options & FileOptions & { publish?: boolean },
): Promise<void> {
  const { definitions, faults } = await readDefinitions(paths, options);
  const files = ofKind(definitions, 'test');
  if (!files.length && !faults.length)
    throw new CommandError(`No file in ${paths.join(', ')} has conversations.`, 'usage');
  const api = connect(options);
  const revisions = new Map<string, string>();
  for (const { id, value, yaml } of files) {
    const draft = await unwrap(api.GET('/v1/agents/{id}', { params: { path: { id } } }));
    revisions.set(id, draft.revision);
    faults.push(...testFaults(value, draft as unknown as Agent).map((fault) => yaml.locate(fault)));
  }
  if (faults.length) {
    reportFaults(options, faults);
    return;
  }

  const results = [];
  for (const file of files) results.push(...(await replayFile(api, file, options)));
  const failed = results.filter(({ passed }) => !passed).length;
  if (failed) process.exitCode = EXIT.failed;
  const published = [];
  // Only the draft that was tested: an edit in the meantime is a conflict.
  for (const [id, ifRevision] of options.publish && !failed ? revisions : []) {
    const params = { path: { id }, query: { ifRevision } };
    published.push({ id, ...(await unwrap(api.POST('/v1/agents/{id}/publish', { params }))) });
  }
  print(options, { results, published }, [
    `${results.length - failed} passed, ${failed} failed`,
    ...published.map(({ id, ...publication }) => `agent ${id}: ${describePublication(publication)}`),
  ]);
}
