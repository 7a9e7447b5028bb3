// The service's own parts, wired by hand. Only the other services and the model are played by stand-ins.
import { AgentCalls } from '@wakil/agent-calls';
import { readSettings } from '@wakil/settings';
import { Assistant } from '../assistant/assistant';
import { ModelCalls } from '../assistant/model-calls';
import { ToolCalls } from '../assistant/tool-calls';
import { FlowServices } from '../flows/flow-services';
import { Logout } from '../flows/logout';
import { Router } from '../flows/router';
import { Participants } from '../participants/participants';
import { DeferredRuns } from '../runs/deferred-runs';
import { Runs } from '../runs/runs';
import { TurnStore } from '../storage/turn-store';
import { TurnTaker } from '../turns/turn-taker';
import { Versions } from '../versions/versions';

export const SESSION_ID = '00000000-0000-4000-8000-000000000001';

/** A write that asks first, and a read. */
const ACTIONS = [
  {
    id: 'pay',
    name: 'Pay',
    type: 'http',
    args: [{ name: 'amount', type: 'number', max: 100 }],
    request: { method: 'POST', url: 'https://bank.example/pay?amount={{args.amount}}' },
  },
  { id: 'balance', name: 'Balance', type: 'http', request: { url: 'https://bank.example/balance' } },
];

export class Surroundings {
  readonly settings = readSettings({});
  /** As the session service sees the visitor. */
  view = { stay: 'first', loggedIn: false, visible: {} };
  /** What the action service answers next: parts of a run, or an error to throw. */
  readonly runs: object[] = [];
  /** What it was asked. */
  readonly asked: any[] = [];
  /** What the model answers next. A text is streamed in pieces of three characters. */
  readonly replies: (string | object)[] = [];
  readonly prompts: any[] = [];
  hasModel = true;
  /** What the knowledge service answers when it is asked to route. */
  routed: number | null = null;
  private readonly versions: any[] = [];

  readonly replica: any = {
    find: () => ({ agent: this.versions.at(-1), version: this.versions.length, since: 1, stopped: [] }),
    published: () => this.replica.find(),
    version: async (_id, version) => ({ agent: this.versions[version - 1] }),
  };

  readonly transport: any = { ask: async (name, question) => this.answer(name, question) };
  readonly calls = new AgentCalls(this.replica, this.transport, this.settings);
  readonly participants = new Participants(this.transport, this.replica, this.calls, this.settings);

  /** Publishes a flow that starts at its first node. */
  publish(nodes: any[], more = {}): this {
    this.versions.push({ name: 'Bank', actions: ACTIONS, flow: { start: nodes[0].id, nodes }, ...more });
    return this;
  }

  visitor() {
    return this.participants.visitor('bank', { kind: 'visitor', id: SESSION_ID, agentId: 'bank' } as any);
  }

  turnTakerOn(store): TurnTaker {
    const { transport, calls, replica, settings, participants } = this;
    const turnStore = new TurnStore(store);
    const versions = new Versions(replica);
    const runs = new Runs(transport, calls, replica, versions, turnStore, settings);
    const model = new ModelCalls({
      isSet: () => this.hasModel,
      ask: async (_id, _agent, prompt, onText) => this.reply(prompt, onText),
    } as any);
    const assistant = new Assistant(model, new ToolCalls(runs, settings), runs, turnStore);
    const logout = new Logout(participants, store, turnStore);
    const services = new FlowServices(
      runs,
      model,
      assistant,
      logout,
      versions,
      settings,
      new Router(model, transport),
      calls,
    );
    return new TurnTaker(
      services,
      participants,
      store,
      turnStore,
      new DeferredRuns(runs, calls, replica, transport),
    );
  }

  private answer(name: string, question) {
    if (name === 'session.logout') this.view = { stay: 'second', loggedIn: false, visible: {} };
    if (name.startsWith('session.')) return this.view;
    if (name === 'knowledge.route') return this.routed;
    this.asked.push(question);
    const run = this.runs.shift() ?? new Error(`The test has no answer to ${name}`);
    if (run instanceof Error) throw run;
    return { id: question.id, revision: 1, status: 'completed', args: {}, durationMs: 1, ...run };
  }

  private reply(prompt, onText) {
    this.prompts.push(structuredClone(prompt));
    const next = this.replies.shift();
    if (next === undefined) throw new Error('The test has no reply for the model');
    const reply = { model: 'm', text: '', calls: [], inputTokens: 2, outputTokens: 1 };
    Object.assign(reply, typeof next === 'string' ? { text: next } : next);
    for (const piece of reply.text.match(/.{1,3}/gs) ?? []) onText(piece);
    return reply;
  }
}
