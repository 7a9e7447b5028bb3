import { Injectable } from '@nestjs/common';
import { type HttpRequest, Problem, type Source, type SourceFile } from '@wakil/contracts';
import { type CallInput, type CallOutcome, type Converter, HttpCaller, judgeFile } from '@wakil/http-call';
import type { JsonObject } from '@wakil/json';
import { checkArgs } from '@wakil/placeholders';
import { Replica } from '@wakil/service';
import { Settings } from '@wakil/settings';
import { basename } from 'node:path/posix';
import { unescape } from 'node:querystring';
import { FileReaders } from '../formats/file-readers';
import { kindOf } from '../formats/kind-of';
import type { FileInfo, Kind } from '../formats/reading';
import { Uploads } from '../uploads/uploads';
import type { PageAddress } from './paging';
import { Skips } from './skips';
import { acceptingHtml, callOf, isLive, linkOf, pageParamOf } from './source-call';

const PAGE_TIMEOUT_MS = 30_000;

export interface Sender {
  /** For relative links. An upload has none, unless it says where it is published. */
  origin?: string;
  /** The origin again, if the request is a GET: only then is it plain how to follow a link. */
  plainOrigin?: string;
  skips: Skips;
  send(page?: PageAddress, onRequest?: CallInput['onRequest']): Promise<CallOutcome>;
  /** Gets another address on the origin, with the request's headers. With `asText`, it is read as it is. */
  visit?: (url: string, options?: { asText: boolean }) => Promise<CallOutcome>;
}

const nameIn = (url: string) => unescape(basename(URL.parse(url)?.pathname ?? ''));

/** The readers of these cut a text into titles and cells, or respell it. So an echoed credential is hidden first. */
const DIVIDED: Kind[] = ['csv', 'markdown', 'html', 'text'];

const AS_TEXT: Converter = (body) =>
  Promise.resolve({ format: 'text', json: Buffer.from(JSON.stringify(new TextDecoder().decode(body))) });

/** Gets a source's replies: from its upload, or from its own host, with its secrets and nothing of any visitor's. */
@Injectable()
export class Fetcher {
  private readonly caller: HttpCaller;
  private readonly readers: FileReaders;

  constructor(
    private readonly settings: Settings,
    private readonly replica: Replica,
    private readonly uploads: Uploads,
  ) {
    this.caller = new HttpCaller(settings);
    this.readers = new FileReaders(settings.limits);
  }

  /** `given` has values for a live source's parameters. */
  senderFor(source: Source, given: JsonObject = {}): Sender {
    const { request, file } = source;
    return request ? this.ofRequest(source, request, given) : this.ofFile(source, file as SourceFile);
  }

  /** Ends the calls in flight too. */
  close(): Promise<void> {
    this.readers.close();
    return this.caller.close();
  }

  private ofFile(source: Source, { name, sha256, link }: SourceFile): Sender {
    const skips = new Skips();
    const convert = this.converter(source, { name, link }, skips);
    const send = async () =>
      judgeFile(await this.uploads.read(sha256), convert, this.settings.limits.nesting);
    return { origin: URL.parse(link ?? '')?.origin, skips, send };
  }

  private ofRequest(source: Source, request: HttpRequest, given: JsonObject): Sender {
    const { limits } = this.settings;
    const [call, skips] = [callOf(request, source), new Skips()];
    const input = {
      secret: this.replica.secretsFor(source.team),
      allowedHosts: [call.host],
      maxBytes: limits.syncPageBytes,
      timeoutMs: Math.min(PAGE_TIMEOUT_MS, limits.maxTimeoutMs),
    };
    const pageArg = call.args.find(({ name }) => name === pageParamOf(source))?.name;
    const argsFor = (page?: PageAddress) => {
      const { values, faults } = checkArgs(call.args, pageArg ? { ...given, ...page?.query } : given);
      if (!faults.length) return values;
      const ofSample = faults.map((fault) => ({ ...fault, path: fault.path.replace(/^args/, 'sample') }));
      throw Problem.of('invalid_arguments', ofSample);
    };
    const file = { name: nameIn(request.url), link: linkOf(source) };
    const convert = isLive(source) ? undefined : this.converter(source, file, skips);
    const send: Sender['send'] = (page, onRequest) =>
      this.caller.send(call, {
        ...input,
        args: argsFor(page),
        convert,
        onRequest,
        page: pageArg ? undefined : page,
      });
    const { origin } = call.origin;
    if (call.template.method !== 'GET' || pageArg) return { origin, skips, send };

    const asBrowser = callOf(acceptingHtml(request), { args: source.args });
    const visit: Sender['visit'] = (url, options) =>
      this.caller.send(asBrowser, {
        ...input,
        args: argsFor(),
        page: { url },
        convert: options?.asText
          ? AS_TEXT
          : this.converter(source, { name: nameIn(url), link: url, isCrawled: true }, skips),
      });
    return { origin, plainOrigin: origin, skips, send, visit };
  }

  private converter({ language, records }: Source, file: FileInfo, skips: Skips): Converter {
    return async (given, contentType, mask) => {
      const kind = kindOf(given, contentType, file.name);
      if (!kind) return undefined;
      const body = DIVIDED.includes(kind) ? await mask(given) : given;
      const { nesting: maxNesting } = this.settings.limits;
      const job = { ...file, kind, body, contentType, language, path: records?.path, maxNesting };
      const reading = await this.readers.read(job);
      if ('refusal' in reading) return reading;
      const { skipped = [], ...converted } = reading;
      for (const cause of skipped) skips.add(cause, file.isCrawled ? file.link : undefined);
      return converted;
    };
  }
}
