import { forModel } from '@wakil/agent-calls';
import { type Comparison, type Failure, MAX_QUERY_LENGTH, searchActionId } from '@wakil/contracts';
import { fillMarkdown, fillText, fillValue, flowOf, isSaid, usesAhead } from '@wakil/flow';
import { compares } from '@wakil/http-call';
import type { Json, JsonObject } from '@wakil/json';
import type {
  ActionOutcome,
  AssistantOutcome,
  AssistantTask,
  FlowNode,
  NodeNotice,
  NodeTurn,
  Reference,
  SearchOutcome,
  StreamedText,
} from '@wakil/nodes';
import { randomUUID } from 'node:crypto';
import { situationOf, systemPrompt } from '../assistant/system-prompt';
import type { Turn } from '../current-turn/turn';
import { noticeIn } from '../messages/notices';
import { hitsOf } from '../runs/references';
import { hideAnswer } from '../secrets/screen-message';
import { secretPlacesOf } from '../secrets/secret-places';
import { masked, revealed } from '../secrets/stand-ins';
import { inSeconds, statusOf } from '../state/handoff';
import { remember } from '../state/history';
import type { FlowServices } from './flow-services';
import { argsByModel } from './model-args';
import { actionOutcomeOf, failedRunOf } from './run-outcome';
import { shortValuesIn, wholeValuesIn } from './variables';

/** The turn as one node sees it. `NodeTurn` says what each member is for. */
export class NodeVisit implements NodeTurn {
  constructor(
    private readonly turn: Turn,
    private readonly node: FlowNode,
    private readonly services: FlowServices,
  ) {}

  get isLoggedIn(): boolean {
    return this.turn.visitor.loggedIn;
  }

  get hasMessage(): boolean {
    return this.turn.unread !== undefined;
  }

  get isCardCancelled(): boolean {
    return this.turn.isCardCancelled;
  }

  takeMessage(): string | undefined {
    const { unread } = this.turn;
    this.turn.unread = undefined;
    return unread;
  }

  protectAnswer(text: string): string {
    return secretPlacesOf(this.turn.agent).questions.has(this.node.id) ? hideAnswer(this.turn, text) : text;
  }

  /** The builder's Markdown holds, and a variable's value stays text. */
  say(template = ''): void {
    const values = shortValuesIn(this.turn, masked);
    const text = fillText(template, values);
    const markdown = fillMarkdown(template, values);
    this.turn.messages.say(text, markdown === text ? undefined : { markdown });
    if (text.trim()) this.remember(text);
  }

  notify(notice: NodeNotice, { error, action }: { error?: Failure; action?: string } = {}): string {
    return this.turn.notify(notice, { errorCode: error?.code, action });
  }

  sayPlain(text: string): void {
    this.turn.sayPlain(text);
  }

  beginText(): StreamedText {
    return this.turn.messages.beginText();
  }

  offer(labels: string[]): void {
    this.turn.messages.offer(labels);
  }

  cite(references: Reference[]): void {
    this.turn.messages.cite(references);
  }

  showLogin(status: 'waiting' | 'completed' | 'cancelled'): void {
    const { agent, visitor, messages } = this.turn;
    const card = { name: noticeIn(agent.language, 'logIn'), status, lines: [], isWrite: false };
    if (status !== 'waiting') messages.showCard(card);
    else
      messages.showCard({ ...card, waitingFor: 'login', interruptId: randomUUID(), form: visitor.loginForm });
  }

  remember(text: string): void {
    remember(this.turn.state.turns, { role: 'assistant', text });
  }

  outputOf(nodeId: string, output: string): Json {
    return this.turn.state.variables[`${nodeId}.${output}`] ?? null;
  }

  isShownAfter(output: string, to: string | undefined): boolean {
    const uses = usesAhead(flowOf(this.turn.agent), this.node.id, to === undefined ? [] : [to]);
    return uses.some((use) => use.output === output && isSaid(use));
  }

  isBlank(template: string): boolean {
    return !fillText(template, wholeValuesIn(this.turn)).trim();
  }

  fillInput(template: string): string {
    return fillText(template, shortValuesIn(this.turn));
  }

  compare(template: string, comparison: Comparison): boolean {
    const value = fillValue(template, wholeValuesIn(this.turn));
    return compares(typeof value === 'string' ? revealed(this.turn.state, value) : value, comparison);
  }

  async runAction(actionId: string, templates: JsonObject = {}): Promise<ActionOutcome> {
    const { turn, node, services } = this;
    const args = fillValue(templates, wholeValuesIn(turn)) as JsonObject;
    const byModel = argsByModel(turn.agent, templates, wholeValuesIn(turn));
    return actionOutcomeOf(turn, node, await services.runs.start(turn, actionId, args, byModel));
  }

  async resumeAction(): Promise<ActionOutcome> {
    return actionOutcomeOf(this.turn, this.node, await this.services.runs.resume(this.turn));
  }

  async search(template: string): Promise<SearchOutcome> {
    const { turn, node, services } = this;
    const query = masked(fillText(template, wholeValuesIn(turn)))
      .slice(0, MAX_QUERY_LENGTH)
      .toWellFormed();
    const report = await services.runs.start(turn, searchActionId(node.id), { query });
    const hits = hitsOf(report);
    return hits ? { status: 'completed', query, hits } : failedRunOf(turn, node, report);
  }

  dataForModel(value: unknown): string {
    return forModel(value, this.services.settings.limits.modelResultBytes);
  }

  async askModel(...[{ task, instructions, input }, onText]: Parameters<NodeTurn['askModel']>) {
    const { turn, services } = this;
    const system = systemPrompt(turn.agent, task, instructions);
    const said = [{ role: 'user' as const, text: input }];
    const prompt = { system, situation: situationOf(turn), said, tools: [], mayCall: false };
    const reply = await services.model.ask(turn, prompt, onText);
    return { text: reply.text, error: services.model.errorOf(turn, reply) };
  }

  startAssistant(task: AssistantTask, input: string): Promise<AssistantOutcome> {
    return this.services.assistant.start(this.turn, task, this.fillInput(input));
  }

  resumeAssistant(task: AssistantTask): Promise<AssistantOutcome> {
    return this.services.assistant.resume(this.turn, task);
  }

  logOut(): Promise<void> {
    return this.services.logout.logOut(this.turn);
  }

  handOff(waitSeconds: number): void {
    const { conversation, participant, unsaved } = this.turn;
    // What the visitor wrote is now for the person, and must not answer the question after this node.
    this.turn.unread = undefined;
    // Nobody is called to a builder's preview.
    if (participant.preview) return;
    conversation.handoff = {
      since: new Date(),
      waitUntil: inSeconds(waitSeconds),
    };
    unsaved.events.push({ change: 'handed_off', nodeId: this.node.id });
  }

  get handoff(): NodeTurn['handoff'] {
    const { conversation, participant } = this.turn;
    if (participant.preview) return participant.preview.nobodyComes ? 'missed' : undefined;
    return conversation.handoff && statusOf(conversation.handoff);
  }

  get lastWrite(): NodeTurn['lastWrite'] {
    const { lastWrite } = this.turn.state;
    return lastWrite && { ...lastWrite, isByThisNode: lastWrite.nodeId === this.node.id };
  }

  get unanswered(): string | undefined {
    return this.turn.unsaved.unanswered;
  }

  set unanswered(question: string | undefined) {
    this.turn.unsaved.unanswered = question;
  }

  markRefused(): void {
    this.turn.refusedAt = this.node.id;
  }

  markFailed({ code, message }: Failure): void {
    this.turn.failure = { code, message };
  }
}
