import type { DebugEntry } from '@wakil/contracts';
import type { Message, TextMessage } from '../messages/message';

/** For a channel that shows a turn while it is under way. Nothing that it is told has been committed yet. */
export interface TurnListener {
  /** Whether it shows this conversation as of another revision. If so, it is first given the transcript. */
  isBehind(conversation: { id: string; revision: number }): boolean;
  onStart(): void;
  /** A text of the agent's has grown by this piece. */
  onPiece(message: TextMessage, piece: string, isFirst: boolean): void;
  /** A message of the agent's is complete. It replaces any earlier one with its id. */
  onMessage(message: Message): void;
  /** These messages replace all that it shows. */
  onTranscript(messages: Message[]): void;
  /** Only in a preview. */
  onDebug(entry: DebugEntry): void;
}
