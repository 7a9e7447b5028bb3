import { because, withAdvice } from '@wakil/phrases';
import type { Dispatcher } from 'undici';
import { CallError, type Converted, headerOf, type ReplyHeaders } from '../call';
import { certificateAdvice } from '../network/certificate-advice';
import { BodyCollector } from '../replies/body-collector';

/** How one request ended: with a whole body, or with an error and whatever had arrived. */
export type Answer = { sent: boolean } & (
  | { status: number; headers: ReplyHeaders; body: Buffer; converted?: Converted; error?: undefined }
  | { status?: number; headers?: ReplyHeaders; error: CallError }
);

const TRANSIENT =
  /^(ECONNRESET|ECONNREFUSED|EPIPE|ETIMEDOUT|EAI_AGAIN|UND_ERR_(SOCKET|CONNECT_TIMEOUT|RES_CONTENT_LENGTH_MISMATCH))$/;

/** Takes undici's callbacks for one request, and settles once. */
export class Exchange implements Dispatcher.DispatchHandler {
  sent = false;
  settled = false;
  private controller?: Dispatcher.DispatchController;
  private head?: { status: number; headers: ReplyHeaders };
  private body?: BodyCollector;

  constructor(
    private readonly host: string,
    private readonly maxBytes: number,
    private readonly settle: (answer: Answer) => void,
    /** Called when undici is done with the request, which can be after it was given up. */
    private readonly release: () => void,
  ) {}

  fail(error: CallError): void {
    if (this.settled) return;
    this.finish({ ...this.head, sent: this.sent, error });
    this.body?.discard();
    this.controller?.abort(error);
  }

  /** undici calls this just before it writes the first byte, and writes nothing if it is aborted here. */
  onRequestStart(controller: Dispatcher.DispatchController): void {
    this.controller = controller;
    if (this.settled || this.sent) controller.abort(new Error('The request was given up'));
    else this.sent = true;
  }

  onResponseStart(_: Dispatcher.DispatchController, status: number, headers: ReplyHeaders): void {
    if (status < 200) return;
    this.head = { status, headers };
    this.body = new BodyCollector(
      headerOf(headers, 'content-encoding')?.trim().toLowerCase() || 'identity',
      this.maxBytes,
      (body) => this.finish({ sent: true, status, headers, body }),
      (error) => this.fail(error),
    );
  }

  onResponseData(_: Dispatcher.DispatchController, chunk: Buffer): void {
    this.body?.write(chunk);
  }

  onResponseEnd(): void {
    this.release();
    this.body?.end();
  }

  onResponseError(_: Dispatcher.DispatchController, error: Error): void {
    this.release();
    this.fail(error instanceof CallError ? error : this.connectionFailure(error));
  }

  private connectionFailure(error: Error & { code?: string }): CallError {
    const { code = error.name } = error;
    const params = { host: this.host, errorCode: code };
    const broke = this.head ? 'connection.broke_during_reply' : 'connection.broke_before_reply';
    const reason = because(this.sent ? broke : 'connection.unreachable', params);
    return new CallError(
      'connection_failed',
      withAdvice(reason, certificateAdvice(code)),
      TRANSIENT.test(code),
    );
  }

  private finish(answer: Answer): void {
    if (this.settled) return;
    this.settled = true;
    this.settle(answer);
  }
}
