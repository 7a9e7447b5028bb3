import { isJsonObject, type JsonObject } from '@wakil/json';
import { because } from '@wakil/phrases';
import { type Candidate, refusal, Unimportable } from '../candidate';
import type { ImportScope } from '../servers';
import { Description, MAX_STEPS, objectOf, textOf } from './description';
import { draftOperation, type Share } from './draft-operation';
import { readText } from './read-text';

const VERBS = ['get', 'post', 'put', 'patch', 'delete', 'head', 'options', 'trace', 'query'];
/** As many as an agent holds. */
const MAX_OPERATIONS = 10_000;
const MAX_OPERATION_STEPS = 60_000;
const MAX_ACTION_BYTES = 64_000;

function unimportable(operation: string, error: Unimportable): Candidate {
  return {
    operation,
    title: operation,
    draft() {
      throw error;
    },
  };
}

function readDescription(text: string, { settings }: ImportScope): Description {
  const root = objectOf(readText(text, settings.limits.agentBytes));
  if (!/^[23](\.|$)/.test(textOf(root.openapi ?? root.swagger)))
    throw refusal('text', because('import.not_openapi'));
  return new Description(root);
}

export function openApiCandidates(text: string, scope: ImportScope): Candidate[] {
  const description = readDescription(text, scope);
  const candidates: Candidate[] = [];
  const share = (): Share => ({
    steps: Math.min(MAX_OPERATION_STEPS, MAX_STEPS / candidates.length),
    bytes: Math.min(MAX_ACTION_BYTES, scope.room / candidates.length),
  });

  function addOperations(path: string, item: JsonObject): void {
    for (const method of VERBS) {
      const fields = item[method] ?? item[method.toUpperCase()];
      if (!isJsonObject(fields)) continue;
      const operation = `${method.toUpperCase()} ${path.slice(0, 2000)}`;
      const id = textOf(fields.operationId).slice(0, 500).normalize('NFKC');
      candidates.push({
        operation,
        title: /[a-z]/i.test(id) ? id : operation,
        draft: () => draftOperation(description, { method, path, item, fields }, share(), scope),
      });
    }
  }

  const paths = Object.entries(objectOf(description.root.paths)).filter(([path]) => !path.startsWith('x-'));
  const webhooks = Object.keys(objectOf(description.root.webhooks));
  const checkCount = (count: number) => {
    if (count > MAX_OPERATIONS)
      throw refusal('text', because('import.too_many_operations', { limit: MAX_OPERATIONS }));
  };
  checkCount(paths.length + webhooks.length);
  for (const [path, item] of paths) {
    try {
      addOperations(path, description.follow(item));
    } catch (error) {
      if (!(error instanceof Unimportable)) throw error;
      candidates.push(unimportable(path, error));
    }
  }
  checkCount(candidates.length);
  const incoming = new Unimportable(because('unimportable.webhook'));
  return [...candidates, ...webhooks.map((name) => unimportable(`webhook ${name}`, incoming))];
}
