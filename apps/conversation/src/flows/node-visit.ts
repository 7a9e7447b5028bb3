import { forModel } from '@wakil/agent-calls';
import { type Failure, MAX_QUERY_LENGTH, searchActionId, searchOfNode } from '@wakil/contracts';
import { escapeMarkdown, filledMarkdown, filledText } from '@wakil/flow';
import type { JsonObject } from '@wakil/json';
import type {
  ActionOutcome,
  AssistantOutcome,
  AssistantTask,
  FlowNode,
  FoundRecord,
  Item,
  NodeNotice,
  NodeTurn,
  Reference,
  RouteExamples,
  SearchOutcome,
  StreamedText,
} from '@wakil/nodes';
import { randomUUID } from 'node:crypto';
import { situationOf, systemPrompt } from '../assistant/system-prompt';
import type { Turn } from '../current-turn/turn';
import { noticeIn } from '../messages/notices';
import { hideAnswer } from '../secrets/screen-message';
import { secretPlacesOf } from '../secrets/secret-places';
import { masked, revealed } from '../secrets/stand-ins';
import { inSeconds, statusOf } from '../state/handoff';
import { remember } from '../state/history';
import { filterVariablesIn } from './filter-variables';
import type { FlowServices } from './flow-services';
import { allowedImage } from './images';
import { isForMenu } from './menu';
import { argsByModel } from './model-args';
import { VisitVariables } from './node-variables';
import { actionOutcomeOf, searchOutcomeOf } from './run-outcome';
import { argsIn } from './typed-args';
import { shownIn, wholeIn, wholeValuesIn } from './variables';

/** The turn as one node sees it. `NodeTurn` says what each member is for. */
export class NodeVisit extends VisitVariables implements NodeTurn {
  constructor(
    turn: Turn,
    node: FlowNode,
    private readonly services: FlowServices,
  ) {
    super(turn, node);
  }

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

  putBack(text: string): void {
    this.turn.unread = text;
  }

  reveal(text: string): string {
    return revealed(this.turn.state, text);
  }

  takeMention(): string | undefined {
    const { mention } = this.turn.state;
    if (!mention?.questionIds.includes(this.node.id)) return undefined;
    mention.questionIds = mention.questionIds.filter((id) => id !== this.node.id);
    // A secret is always asked for, so that it is typed into a masked field.
    return secretPlacesOf(this.turn.agent).questions.has(this.node.id) ? undefined : masked(mention.text);
  }

  leaveMention(rest: string): void {
    const { mention } = this.turn.state;
    if (mention) mention.text = rest;
  }

  mention(text: string, questionIds: string[]): void {
    this.turn.state.mention = questionIds.length ? { text, questionIds } : undefined;
  }

  async turnsToMenu(text: string, isUnfit: boolean): Promise<boolean> {
    const isSecret = secretPlacesOf(this.turn.agent).questions.has(this.node.id);
    const turns = !isSecret && (await isForMenu(this.turn, text, isUnfit, this.services.router));
    if (turns) this.putBack(text);
    return turns;
  }

  get counter(): number {
    return this.turn.state.counter ?? 0;
  }

  set counter(count: number) {
    this.turn.state.counter = count;
  }

  /** The builder's Markdown holds, and a variable's value stays text. */
  say(template = ''): void {
    const filled = shownIn(this.turn, template);
    const [text, markdown] = [filledText(filled), filledMarkdown(filled)];
    this.turn.messages.say(text, markdown === text ? undefined : { markdown });
    if (text.trim()) this.remember(text);
  }

  notify(notice: NodeNotice, { error, detail }: { error?: Failure; detail?: string } = {}): string {
    return this.turn.notify(notice, { errorCode: error?.code, detail });
  }

  sayPlain(text: string): void {
    this.turn.sayPlain(text);
  }

  sayRecord({ title, text }: FoundRecord): void {
    const said = [title, text].filter(Boolean).join('\n\n');
    const heading = title ? `**${escapeMarkdown(title.trim())}**\n\n` : '';
    this.turn.messages.say(said, { markdown: heading + escapeMarkdown(text) });
    this.remember(said);
  }

  beginText(): StreamedText {
    return this.turn.messages.beginText();
  }

  offer(labels: string[], items?: Item[]): void {
    this.turn.messages.offer(labels, items);
  }

  allowedImage(url: string): string | undefined {
    return allowedImage(this.turn.agent, url);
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

  async runAction(actionId: string, templates: JsonObject = {}): Promise<ActionOutcome> {
    const { turn, node, services } = this;
    const args = argsIn(turn, services.calls.find(turn.agent, actionId).call.args, templates);
    const byModel = argsByModel(turn.agent, templates, wholeValuesIn(turn));
    return actionOutcomeOf(turn, node, await services.runs.start(turn, actionId, args, byModel));
  }

  async resumeAction(): Promise<ActionOutcome> {
    return actionOutcomeOf(this.turn, this.node, await this.services.runs.resume(this.turn));
  }

  async search(template: string): Promise<SearchOutcome> {
    const { turn, node, services } = this;
    const query = masked(filledText(wholeIn(turn, template)))
      .slice(0, MAX_QUERY_LENGTH)
      .toWellFormed();
    const variables = filterVariablesIn(turn, searchOfNode(node)?.filters);
    const args = { query, ...(variables && { variables }) };
    return searchOutcomeOf(turn, node, await services.runs.start(turn, searchActionId(node.id), args), query);
  }

  async resumeSearch(): Promise<SearchOutcome> {
    const report = await this.services.runs.resume(this.turn);
    return searchOutcomeOf(this.turn, this.node, report, report.run.args.query as string);
  }

  route(text: string, routes: RouteExamples[]): Promise<number | undefined> {
    return this.services.router.route(this.turn, text, routes);
  }

  get hasModel(): boolean {
    return this.services.model.isSet(this.turn);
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
