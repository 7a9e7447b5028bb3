import { isDeepStrictEqual } from 'node:util';
import type { Call } from '../chat/call';
import type { Answer } from '../chat/listen';
import type { Shown } from '../chat/visitor';
import type { Message, RecordedCall, Step } from './recording';

/** Said where Wakil needs a message that the recording lacks. Neither holds an id. */
const MODEL_PAUSES = 'One moment.';
const VISITOR_GOES_ON = 'Go on.';

export interface ModelRequest {
  messages: Message[];
  tools?: object[];
  tool_choice?: string;
}

export interface PlayedCall {
  recorded: RecordedCall;
  /** The API received it, with exactly the recorded arguments. */
  isSent: boolean;
  /** The result that Wakil gave the model. */
  told?: string;
}

const isJson = (result: string) => /^[[{]/.test(result);

function completion(text: string, call?: object): Answer {
  const delta = { role: 'assistant', content: text, tool_calls: call && [call] };
  const chunk = {
    choices: [{ index: 0, delta, finish_reason: call ? 'tool_calls' : 'stop' }],
    usage: { prompt_tokens: 1, completion_tokens: 1 },
  };
  return {
    status: 200,
    type: 'text/event-stream',
    body: `data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`,
  };
}

/** Plays the visitor, the model and the API of one recorded conversation, and notes what Wakil does between them. */
export class Replay {
  readonly calls: PlayedCall[] = [];
  /** Messages and results that Wakil changed on their way to the model or the visitor. */
  readonly changes: { from: string; to: string }[] = [];
  /** Whatever broke the replay. */
  readonly faults: string[] = [];
  addedMessages = 0;

  private readonly left: Step[];
  private readonly modelTexts: string[] = [];
  private visitorText = '';

  constructor(steps: Step[]) {
    this.left = [...steps];
  }

  async playVisitor(say: (text: string) => Promise<Shown>): Promise<void> {
    while (this.left[0]) {
      const before = this.left.length;
      const step = this.left[0].by === 'visitor' ? this.left.shift() : undefined;
      if (!step) this.addedMessages++;
      this.visitorText = step?.text.trim() ?? VISITOR_GOES_ON;
      const { texts, error } = await say(this.visitorText);
      this.compare(this.modelTexts.splice(0).join(''), texts.join(''));
      if (error || this.left.length === before) {
        this.faults.push(
          `The replay stopped with ${this.left.length} steps left: ${error ?? texts.join(' ')}`,
        );
        return;
      }
    }
  }

  playModel({ messages, tools, tool_choice: choice }: ModelRequest): Answer {
    const last = messages.at(-1);
    const played = this.calls.at(-1);
    if (last?.role === 'user') this.compare(this.visitorText, last.content ?? '');
    if (last?.role === 'tool' && played) this.noteResult(played, last.content ?? '');

    const [next] = this.left;
    const mayCall = !!tools?.length && choice !== 'none';
    const step = next?.by === 'model' && (mayCall || !next.call) ? this.left.shift() : undefined;
    const text = step?.text ?? MODEL_PAUSES;
    this.modelTexts.push(text);
    if (!step?.call) return completion(text);
    const id = `call_${this.calls.push({ recorded: step.call, isSent: false })}`;
    const called = { name: step.call.action, arguments: JSON.stringify(step.call.args) };
    return completion(text, { index: 0, id, type: 'function', function: called });
  }

  playApi(call: Call): Answer {
    const played = this.calls.at(-1);
    const expected = played &&
      !played.isSent && { action: played.recorded.action, args: played.recorded.args };
    if (!played || !isDeepStrictEqual(call, expected)) {
      this.faults.push(`The API received a call that was not the recorded one: ${JSON.stringify(call)}`);
      return { status: 400, type: 'text/plain', body: 'Not recorded' };
    }
    played.isSent = true;
    const { result, isAccepted } = played.recorded;
    const type = isJson(result) ? 'application/json' : 'text/plain';
    return { status: isAccepted ? 200 : 400, type, body: result };
  }

  private noteResult(played: PlayedCall, told: string): void {
    played.told = told;
    const { result } = played.recorded;
    if (!played.isSent || !result) return;
    const whole = JSON.stringify(isJson(result) ? JSON.parse(result) : result);
    if (!told.includes(whole)) this.changes.push({ from: result, to: told });
  }

  private compare(from: string, to: string): void {
    if (from !== to) this.changes.push({ from, to });
  }
}
