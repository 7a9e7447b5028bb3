import {
  type Arg,
  type Condition,
  type Fault,
  faultAt,
  faultsAt,
  type HttpRequest,
  isWriteMethod,
  Problem,
  under,
} from '@wakil/contracts';
import { because } from '@wakil/phrases';
import {
  declarationFaults,
  isCredentialHeader,
  parseRequest,
  type RequestTemplate,
} from '@wakil/placeholders';
import { conditionFaults } from '../conditions/condition-faults';
import { compileSuccess, type Success } from '../conditions/success';
import { canonicalHost } from '../guard/hosts';
import { compilePath, pathFault, type ReplyPath } from '../paths/reply-path';

const DEFAULT_RETRIES = 2;

export interface CallDefinition {
  request: HttpRequest;
  args?: Arg[];
  private?: boolean;
  success?: Condition[];
  fields?: string[];
}

export interface CallScope {
  /** The names of the agent's context fields; none for a source. */
  contextFields: string[];
}

export interface PreparedCall {
  /** The declared arguments, and those that a `<name>` implies. */
  args: Arg[];
  host: string;
  isWrite: boolean;
  timeoutMs?: number;
  needs: { context: string[]; secrets: string[] };

  origin: URL;
  template: RequestTemplate;
  retries: number;
  success: Success;
  fields?: ReplyPath[];
  /** The same two as they were written, for a worker thread. */
  written: Pick<CallDefinition, 'success' | 'fields'>;
  /** Context fields that are sent as a credential, whatever their name. */
  credentialFields: string[];
  /** Headers that must not follow a redirect to another origin. */
  guardedHeaders: string[];
}

/** Parses a definition, and finds the faults that it has wherever it is used. */
export function readDefinition(definition: CallDefinition, { contextFields }: CallScope) {
  const { request, args = [], success = [], fields = [] } = definition;
  const template = parseRequest(request, { args, contextFields, private: definition.private ?? false });
  const faults: Fault[] = [
    ...template.faults,
    ...declarationFaults(args),
    ...success.flatMap((condition, index) => under(`success[${index}]`, conditionFaults(condition))),
    ...fields.flatMap((field, index) => faultsAt(`fields[${index}]`, pathFault(field))),
  ];
  if (request.retries && template.method !== 'GET')
    faults.push(faultAt('request.retries', because('call.retries_on_write')));
  return { template, faults };
}

export function prepareCall(definition: CallDefinition, scope: CallScope): PreparedCall {
  const { template, faults } = readDefinition(definition, scope);
  if (faults.length || !template.origin) throw Problem.of('invalid_definition', faults);
  const { args, origin, method, placeholders, headers } = template;
  const named = (source: string, parts: (string | (typeof placeholders)[number])[]) => [
    ...new Set(
      parts.flatMap((part) => (typeof part !== 'string' && part.source === source ? part.name : [])),
    ),
  ];
  const credentials = headers.filter(({ name }) => isCredentialHeader(name));
  const filled = headers.filter(({ value }) => value.some((part) => typeof part !== 'string'));
  return {
    args,
    host: canonicalHost(origin.hostname),
    isWrite: isWriteMethod(method),
    timeoutMs: definition.request.timeoutMs,
    needs: { context: named('context', placeholders), secrets: named('secrets', placeholders) },
    origin,
    template,
    retries: method === 'GET' ? (definition.request.retries ?? DEFAULT_RETRIES) : 0,
    success: compileSuccess(definition.success ?? []),
    fields: definition.fields?.map(compilePath),
    written: { success: definition.success, fields: definition.fields },
    credentialFields: named(
      'context',
      credentials.flatMap(({ value }) => value),
    ),
    guardedHeaders: [...credentials, ...filled].map(({ name }) => name),
  };
}
