// What a turn offers the node that it is visiting. The conversation service implements it.
import type { Json } from '@wakil/json';
import type { Language } from '@wakil/phrases';
import type { ArgumentTemplates, Condition, Template } from './fields';

/** What a message drew on. */
export interface Reference {
  kind: 'record' | 'http' | 'page';
  title: string;
  /** As the source gave it, and so not always a web address. */
  url?: string;
}

/** A choice that is shown as more than its label. All of it is plain text. */
export interface Item {
  /** Also what is sent to choose it. */
  label: string;
  text?: string;
  price?: string;
  /** On one of the agent's `imageHosts`. */
  image?: string;
  /** As the source gave it, and so not always a web address. */
  url?: string;
  button: string;
}

/** A record that a search found. */
export interface FoundRecord {
  score: number;
  /** It may not be what was asked for, so without a model it is offered and not stated. */
  isDoubtful?: boolean;
  title?: string;
  text: string;
  url?: string;
  fields?: object;
}

export interface StepError {
  code: string;
  message: string;
}

/** Why Wakil itself would not start a run. */
export type Refusal = 'unavailable' | 'tooLarge' | 'tooMany';

/** Why an answer is asked for again. */
export type AnswerNotice =
  | 'badAnswer'
  | 'notANumber'
  | 'unclearNumber'
  | 'notWhole'
  | 'tooLow'
  | 'tooHigh'
  | 'notADate'
  | 'unclearDate'
  | 'tooEarly'
  | 'tooLate'
  | 'notAPhone'
  | 'notAnEmail'
  | 'onlyOne';

/** An answer of the visitor's that an action could not take as an argument. */
export interface BadAnswer {
  notice: AnswerNotice | 'secretGone' | 'secretRefused';
  /** The bound that it is beyond. */
  detail?: string;
  /** The question that it answered, if that can be told. */
  questionId?: string;
}

/** The sentences of Wakil's own that a node can have said, in the agent's language. */
export type NodeNotice =
  | Refusal
  | BadAnswer['notice']
  | 'failed'
  | 'brokeOff'
  | 'awaitsApproval'
  | 'awaitsResult'
  | 'stoppedAfterWrite'
  | 'noReply'
  | 'noAnswer'
  | 'chooseOne'
  | 'nothingToChoose'
  | 'didYouMean'
  | 'notUnderstood'
  | 'undecided'
  | 'handedOff'
  | 'nobodyCame'
  | 'loggedOut';

export interface FailedRun {
  status: 'failed';
  error: StepError;
  httpStatus: number | null;
  /** The API's reply, if one came. */
  result: Json;
  refusal?: Refusal;
  badAnswer?: BadAnswer;
}

export type ActionOutcome =
  | { status: 'waiting' }
  | { status: 'cancelled' }
  /** A write left, and nobody knows whether it took effect. */
  | { status: 'unknown' }
  /** It waits for an operator or for the API, and the visitor will be told how it ends. */
  | { status: 'pending'; waitingFor: 'approval' | 'result'; name: string }
  /** By one of the action's rules or limits. The error's message is for the visitor. */
  | { status: 'refused'; error: StepError; refusedBy: string }
  | { status: 'completed'; result: Json; httpStatus: number | null; references: Reference[] }
  | FailedRun;

/** A comparison that could not be made. `questionId` is the question whose answer was no number. */
export interface Undecided {
  error: StepError;
  questionId?: string;
}

export interface RouteExamples {
  label?: string;
  examples: string[];
}

export type SearchOutcome =
  /** For the visitor to log in, or to type a field of the context. */
  | { status: 'waiting' }
  | { status: 'cancelled' }
  | { status: 'completed'; query: string; hits: FoundRecord[] }
  | FailedRun;

export interface ModelError extends StepError {
  /** Trying again cannot help until a builder has set something. */
  needsSetUp: boolean;
}

export interface AssistantTask {
  actions: string[];
  instructions?: string;
  maxRuns: number;
  mayHandOff: boolean;
  /** How many earlier turns the model sees. */
  history: number;
}

export type AssistantOutcome =
  /** For a card, or for the answer to a question of its own. */
  | { status: 'waiting' }
  | { status: 'answered'; text: string }
  | { status: 'failed'; error: ModelError }
  /** The visitor left its card to write about something else. */
  | { status: 'abandoned' }
  | { status: 'askedToLogOut' }
  | { status: 'askedForPerson' };

/** A text that is shown piece by piece. If it never gets a piece, there is no message. */
export interface StreamedText {
  add: (piece: string) => void;
  end: () => void;
}

interface Listening {
  readonly isLoggedIn: boolean;
  /** Whether the visitor has sent a message that no node has taken yet. */
  readonly hasMessage: boolean;
  readonly isCardCancelled: boolean;
  /** Gives that message, with stand-ins for its secrets, and leaves none for later nodes. */
  takeMessage(): string | undefined;
  /** Gives the answer as it may be stored: a stand-in for all of it, if this node asks for a secret. */
  protectAnswer(text: string): string;
  /** Leaves the message that was taken for a later node. */
  putBack(text: string): void;
  /** The value behind any stand-in. It is for checking, and must not be kept. */
  reveal(text: string): string;
  /** The routed message, if it may hold this question's answer. It is given once. */
  takeMention(): string | undefined;
  /** Leaves only this much of the routed message for the later questions. */
  leaveMention(rest: string): void;
  /** Has these questions look for their answers in the text, so that they need not be asked. */
  mention(text: string, questionIds: string[]): void;
  /** Whether the visitor has left this question for something that the menu offers. `isUnfit` says that it is no answer. */
  turnsToMenu(text: string, isUnfit: boolean): Promise<boolean>;
  /** A count that the node may keep while it waits. It begins at 0. */
  counter: number;
}

interface Speaking {
  say(template: Template<'said'> | undefined): void;
  /** Says one of Wakil's own sentences, and gives its text. `detail` is what it names, such as an action. */
  notify(notice: NodeNotice, about?: { error?: StepError; detail?: string }): string;
  /** Says a text as it is, with nothing in it read as Markdown. */
  sayPlain(text: string): void;
  beginText(): StreamedText;
  /** Shows a record under its own title, as plain text. */
  sayRecord(record: FoundRecord): void;
  /** `labels` holds those of the items too. */
  offer(labels: string[], items?: Item[]): void;
  /** The address, if it is on one of the agent's `imageHosts`. */
  allowedImage(url: string): string | undefined;
  cite(references: Reference[]): void;
  /** Shows the login form, or replaces it with how it ended. */
  showLogin(status: 'waiting' | 'completed' | 'cancelled'): void;
  /** Adds what was said to the history that models see. `say` does so by itself. */
  remember(text: string): void;
}

/** Filling a template ends the node with an apology if a filter cannot take its value. */
export interface NodeVariables {
  readonly language: Language;
  /** In the agent's time zone, like 2027-01-31. */
  readonly today: string;
  outputOf(nodeId: string, output: string): Json;
  /** Whether the flow shows this output of the current node, once it has gone on to the node `to`. */
  isShownAfter(output: string, to: string | undefined): boolean;
  isBlank(template: Template<'said'>): boolean;
  fillInput(template: Template<'input'>): string;
  fillLabel(template: Template<'label'>, item?: Json): string;
  /** Empty if it cannot be filled. */
  fillDetail(template: Template<'label'> | undefined, item: Json): string;
  fillList(template: Template<'list'>): Json[];
  fillBound(bound: number | Template<'value'> | undefined): Json;
  /** As the agent writes a number or a day. */
  format(value: Json, as: 'number' | 'date'): string;
  /** All of the text must match. */
  matches(pattern: string, text: string): boolean;
  compare(value: Template<'value'>, comparison: object): boolean | Undecided;
  holds(condition: Condition): boolean | Undecided;
}

interface Acting {
  runAction(actionId: string, args: ArgumentTemplates | undefined): Promise<ActionOutcome>;
  /** Passes the turn's input to the run that waits. */
  resumeAction(): Promise<ActionOutcome>;
  /** Searches as the type's `searches` says. */
  search(query: Template<'input'>): Promise<SearchOutcome>;
  /** Passes the turn's input to the search that waits. */
  resumeSearch(): Promise<SearchOutcome>;
  /** The place of the route whose examples the text is like, if any. */
  route(text: string, routes: RouteExamples[]): Promise<number | undefined>;
  readonly hasModel: boolean;
  /** JSON text, cut to the size that a model may see. */
  dataForModel(value: unknown): string;
  /** One call with no tools. A reply with no text is an error. */
  askModel(
    prompt: { task: string; instructions?: string; input: string },
    onText: (piece: string) => void,
  ): Promise<{ text: string; error?: ModelError }>;
  startAssistant(task: AssistantTask, input: Template<'input'>): Promise<AssistantOutcome>;
  resumeAssistant(task: AssistantTask): Promise<AssistantOutcome>;
  /** The flow goes on in a new conversation, which holds nothing of the visitor who left. */
  logOut(): Promise<void>;
  /** Puts the conversation in the inbox. The agent keeps quiet until it is given back, or nobody has come for this long. */
  handOff(waitSeconds: number): void;
  /** Undefined unless the conversation is in the inbox. */
  readonly handoff: 'waiting' | 'taken' | 'missed' | undefined;
}

interface Progress {
  /** The write that went through since the last question, or may have. */
  readonly lastWrite: { name: string; isUnknown: boolean; isByThisNode: boolean } | undefined;
  /** The visitor's question, while nothing in this turn has answered it. It is then listed for the builder. */
  unanswered: string | undefined;
  /** Wakil would refuse this node's run again, so the flow must not return to the questions that lead to it. */
  markRefused(): void;
  /** The turn ends with this error, which no branch has handled. */
  markFailed(error: StepError): void;
}

export interface NodeTurn extends Listening, Speaking, NodeVariables, Acting, Progress {}
