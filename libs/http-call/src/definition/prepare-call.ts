import {
  type Arg,
  type Condition,
  type Fault,
  faultIf,
  faultsAt,
  type HttpRequest,
  isWriteRequest,
  Problem,
  type Signing,
  under,
} from '@wakil/contracts';
import { because } from '@wakil/phrases';
import {
  declarationFaults,
  isCredentialHeader,
  parseRequest,
  type RequestTemplate,
} from '@wakil/placeholders';
import { type ComputedValue, readComputed } from '../computed/computed-value';
import { conditionFaults } from '../conditions/condition-faults';
import { compileSuccess, type Success } from '../conditions/success';
import { canonicalHost } from '../guard/hosts';
import { compilePath, pathFault, type ReplyPath } from '../paths/reply-path';
import { signingFaults } from '../signing/signing-faults';

const DEFAULT_RETRIES = 2;
/** Those that Basic authentication and the ready-made signers add. */
const ADDED_CREDENTIALS = ['authorization', 'x-signature', 'x-amz-security-token'];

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
  computed: ComputedValue[];
  signing?: Signing;
  /** The secrets that fill a placeholder. */
  filledSecrets: string[];
  isGraphQl: boolean;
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

const isGraphQlUrl = ({ url }: HttpRequest) => /^[^?]*\/graphql(\.json)?\/?(\?|$)/i.test(url.trim());

/** A write that passes for a read would need no yes, and could be sent twice. */
function readOnlyFaults(request: HttpRequest, { method, graphQl }: RequestTemplate): Fault[] {
  if (!request.readOnly || method === 'GET') return [];
  const isStored = /persistedQuery|documentId/.test(request.body ?? '');
  return under('request', [
    ...faultIf(method !== 'POST', 'readOnly', because('call.read_only_method')),
    ...faultIf(graphQl === 'mutation', 'readOnly', because('call.read_only_mutation')),
    ...faultIf(
      !graphQl && !isStored && isGraphQlUrl(request),
      'readOnly',
      because('call.read_only_unknown_query'),
    ),
  ]);
}

/** Parses a definition, and finds the faults that it has wherever it is used. */
export function readDefinition(definition: CallDefinition, { contextFields }: CallScope) {
  const { request, args = [], success = [], fields = [] } = definition;
  const template = parseRequest(request, { args, contextFields, private: definition.private ?? false });
  const { computed, faults: ofComputed } = readComputed(template.placeholders);
  const faults: Fault[] = [
    ...template.faults,
    ...ofComputed,
    ...signingFaults(request, computed),
    ...readOnlyFaults(request, template),
    ...faultIf(
      request.retries && isWriteRequest(request),
      'request.retries',
      because('call.retries_on_write'),
    ),
    ...declarationFaults(args),
    ...success.flatMap((condition, index) => under(`success[${index}]`, conditionFaults(condition))),
    ...fields.flatMap((field, index) => faultsAt(`fields[${index}]`, pathFault(field))),
  ];
  return { template, computed, faults };
}

export function prepareCall(definition: CallDefinition, scope: CallScope): PreparedCall {
  const { request } = definition;
  const { template, computed, faults } = readDefinition(definition, scope);
  if (faults.length || !template.origin) throw Problem.of('invalid_definition', faults);
  const { args, origin, placeholders, headers, basic } = template;
  const named = (source: string, parts: (string | (typeof placeholders)[number])[]) => [
    ...new Set(
      parts.flatMap((part) => (typeof part !== 'string' && part.source === source ? part.name : [])),
    ),
  ];
  const credentials = headers.filter(({ name }) => isCredentialHeader(name));
  const filled = headers.filter(({ value }) => value.some((part) => typeof part !== 'string'));
  const isWrite = isWriteRequest(request);
  const filledSecrets = named('secrets', placeholders);
  const secrets = [...new Set([...filledSecrets, ...(request.sign ? [request.sign.secret] : [])])];
  return {
    args,
    host: canonicalHost(origin.hostname),
    isWrite,
    timeoutMs: request.timeoutMs,
    needs: { context: named('context', placeholders), secrets },
    origin,
    template,
    computed,
    signing: request.sign,
    filledSecrets,
    isGraphQl: !!template.graphQl || isGraphQlUrl(request),
    retries: isWrite ? 0 : (request.retries ?? DEFAULT_RETRIES),
    success: compileSuccess(definition.success ?? []),
    fields: definition.fields?.map(compilePath),
    written: { success: definition.success, fields: definition.fields },
    credentialFields: named('context', [...credentials.flatMap(({ value }) => value), ...(basic?.key ?? [])]),
    guardedHeaders: [...ADDED_CREDENTIALS, ...[...credentials, ...filled].map(({ name }) => name)],
  };
}
