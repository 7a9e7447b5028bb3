import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import {
  type Action,
  type Agent,
  contextFieldsOf,
  faultAt,
  findAction,
  Problem,
  sendsWrite,
} from '@wakil/contracts';
import { CallError, type CallInput, type CallOutcome, hostFault, HttpCaller } from '@wakil/http-call';
import type { JsonObject } from '@wakil/json';
import { Transport } from '@wakil/messaging';
import { because } from '@wakil/phrases';
import { checkArgs } from '@wakil/placeholders';
import { type Policy, publishedPolicy } from '@wakil/rules';
import { Replica } from '@wakil/service';
import { Settings } from '@wakil/settings';
import { traced } from '@wakil/telemetry';
import { callOf } from './call-of';
import { callerFilterFaults, withTextValues } from './caller-filters';
import { cookieUseOf } from './cookie-session';
import { sendLookup } from './lookup-call';
import { sendSearch } from './search-call';

/** An agent's action, parsed and ready to send. */
export interface AgentCall {
  agent: Agent;
  action: Action;
  call: ReturnType<typeof callOf>;
  policy?: Policy;
}

export const changesSomething = ({ action }: AgentCall): boolean =>
  action.type === 'page' || sendsWrite(action);

/** The same call, with these arguments marked `sensitive`. */
export function withSensitive(target: AgentCall, names: string[] = []): AgentCall {
  if (!names.length) return target;
  const args = target.call.args.map((arg) => (names.includes(arg.name) ? { ...arg, sensitive: true } : arg));
  return { ...target, call: { ...target.call, args } };
}

/** Sends agents' actions with their secrets, to their allowed hosts. */
@Injectable()
export class AgentCalls implements OnApplicationShutdown {
  private readonly caller: HttpCaller;
  // A version never changes, so each of its actions is parsed once.
  private readonly prepared = new WeakMap<
    Agent,
    { contextFields: string[]; calls: Map<string, AgentCall> }
  >();

  constructor(
    private readonly replica: Replica,
    private readonly transport: Transport,
    private readonly settings: Settings,
  ) {
    this.caller = new HttpCaller(settings);
  }

  find(agent: Agent, actionId: string): AgentCall {
    const known = this.prepared.get(agent)?.calls.get(actionId);
    if (known) return known;
    const action = findAction(agent, actionId);
    if (!action)
      throw Problem.of('not_found', [faultAt('actionId', because('run.no_such_action', { actionId }))]);
    return this.prepare(agent, action);
  }

  /** For one of the agent's own actions. */
  prepare(agent: Agent, action: Action): AgentCall {
    const version = this.prepared.get(agent) ?? {
      contextFields: contextFieldsOf(agent),
      calls: new Map<string, AgentCall>(),
    };
    this.prepared.set(agent, version);
    const known = version.calls.get(action.id);
    if (known) return known;
    const call = callOf(agent, action, version.contextFields);
    const found = { agent, action, call, policy: publishedPolicy(agent, action, call.args) };
    version.calls.set(action.id, found);
    return found;
  }

  /** An action of the version that runs now, unless a builder has stopped it. */
  published(agentId: string, actionId: string): AgentCall {
    const { agent, stopped } = this.replica.published(agentId);
    if (stopped.includes(actionId))
      throw new Problem('action_stopped', because('run.action_stopped', { actionId }));
    return this.find(agent, actionId);
  }

  /** The arguments as they will be sent, or a refusal that names each bad one. */
  checkArgs({ agent, call }: AgentCall, given: JsonObject = {}): JsonObject {
    const isSearch = 'search' in call;
    const { values, faults } = checkArgs(call.args, isSearch ? withTextValues(given) : given, agent.language);
    if (isSearch && !faults.length) faults.push(...callerFilterFaults(values));
    if (faults.length) throw Problem.of('invalid_arguments', faults);
    return values;
  }

  send(
    { agent, action, call }: AgentCall,
    { args, context, cookies, runId }: Pick<CallInput, 'args' | 'context' | 'cookies' | 'runId'>,
  ): Promise<CallOutcome> {
    if ('page' in call) throw new Error('A page action is run by the page, and never sent.');
    if ('search' in call)
      return sendSearch(
        this.transport,
        call,
        { args, context, team: agent.team },
        this.settings.limits.actionTimeoutMs,
      );
    // A source calls only its own host, whatever the agent allows.
    const allowedHosts = action.type === 'http' ? (agent.allowedHosts ?? []) : [call.host];
    const usesCookies = cookieUseOf(agent, action);
    const secret = this.replica.secretsFor(agent.team);
    const input = { secret, allowedHosts, args, context, cookies, usesCookies, runId };
    const send = () =>
      traced(`call ${action.id}`, { kind: 'CLIENT', attributes: { 'server.address': call.host } }, () =>
        this.caller.send(call, input),
      );
    return action.type === 'knowledge' ? sendLookup(this.transport, action, send) : send();
  }

  /** For a protocol's library, which makes its own requests. They go to the agent's allowed hosts alone. */
  async fetch({ allowedHosts = [] }: Agent, url: string, init: RequestInit): Promise<Response> {
    const fault = hostFault(new URL(url).hostname, allowedHosts);
    if (fault) throw new CallError('host_not_allowed', fault);
    return this.caller.fetch(url, init);
  }

  onApplicationShutdown(): Promise<void> {
    return this.caller.close();
  }
}
