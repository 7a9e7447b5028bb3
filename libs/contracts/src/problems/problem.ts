import { because, type Language, maskReason, quoted, type Reason, reword, wordReason } from '@wakil/phrases';
import { AnyObject, Choice, Nested, Text, Whole } from '../shapes/fields';
import { ERROR_CODES, type ErrorCode, errorTitle, type ProblemCode } from './error-codes';

const FAULTS_IN_DETAIL = 3;

/** How a `Reason` is sent. */
export class FaultReason {
  @Text({ description: 'Says exactly what is wrong, like `host.not_allowed`' }) code!: string;
  @AnyObject({ description: 'The values that the message names. One may be another reason' }) params!: object;
}

/** One bad field. Its path reads like `actions[0].request.url`. */
export class Fault {
  @Text() path!: string;
  @Text() message!: string;
  @Nested(() => FaultReason) reason!: Reason;
}

/** Enough of a fault to show it. The command line words its own faults, which have no reason. */
export type FaultText = Pick<Fault, 'path' | 'message'>;

export const faultAt = (path: string, reason: Reason): Fault => ({
  path,
  message: wordReason(reason),
  reason,
});

/** One fault if there is a reason, and else none. */
export const faultsAt = (path: string, reason: Reason | undefined): Fault[] =>
  reason ? [faultAt(path, reason)] : [];

export const faultIf = (isWrong: unknown, path: string, reason: Reason): Fault[] =>
  isWrong ? [faultAt(path, reason)] : [];

/** The same faults, seen from the object that holds them at `prefix`. */
export const under = <Found extends FaultText>(prefix: string, faults: Found[]): Found[] =>
  faults.map((fault) => ({ ...fault, path: fault.path ? `${prefix}.${fault.path}` : prefix }));

/** Why a run, a sync or a test failed. */
export class Failure {
  @Choice(Object.keys(ERROR_CODES)) code!: ErrorCode;
  @Text() message!: string;
  @Nested(() => FaultReason, {
    optional: true,
    description: "Absent where the message is in a builder's words, or was stored without one",
  })
  reason?: Reason;
}

export const toFailure = (code: ErrorCode, reason: Reason): Failure => ({
  code,
  message: wordReason(reason),
  reason,
});

export const reasonOf = ({ message, reason }: Failure): Reason => reason ?? quoted(message);

/** The same failure, with `mask` applied to all that it says. */
export const maskFailure = (failure: Failure, mask: (text: string) => string): Failure =>
  toFailure(failure.code, maskReason(reasonOf(failure), mask));

/** The body of a refusal: `application/problem+json`. */
export class ProblemDocument {
  @Whole() status!: number;
  @Choice(Object.keys(ERROR_CODES)) code!: ProblemCode;
  @Text() title!: string;
  @Text() detail!: string;
  @Nested(() => FaultReason) reason!: Reason;
  @Nested(() => Fault, { list: true, optional: true }) errors?: Fault[];
}

/** During an upgrade it may come from a process that sends no reason yet. */
type ReceivedProblem = Omit<ProblemDocument, 'reason'> & { reason?: Reason };

/** Thrown to refuse a request. */
export class Problem extends Error {
  constructor(
    readonly code: ProblemCode,
    readonly reason: Reason,
    readonly faults: Fault[] = [],
  ) {
    super(wordReason(reason));
  }

  static of(code: ProblemCode, faults: Fault[]): Problem {
    const causes = faults
      .slice(0, FAULTS_IN_DETAIL)
      .map(({ path, reason }) => (path ? because('general.at_path', { path, cause: reason }) : reason));
    const more = faults.length - causes.length || undefined;
    return new Problem(code, because('general.several', { causes, more }), faults);
  }

  /** Another process's refusal. It keeps that process's wording, which may be of another version of Wakil. */
  static fromDocument({ code, detail, reason = quoted(detail), errors }: ReceivedProblem): Problem {
    return Object.assign(new Problem(code, quoted(detail), errors), { reason });
  }

  toDocument(language: Language = 'en'): ProblemDocument {
    const { code, reason, faults } = this;
    const worded = (fault: Pick<Fault, 'message' | 'reason'>) =>
      language === 'en' ? fault.message : reword(fault, language);
    return {
      status: ERROR_CODES[code].status,
      title: errorTitle(code, language),
      code,
      detail: worded(this),
      reason,
      errors: faults.length ? faults.map((fault) => ({ ...fault, message: worded(fault) })) : undefined,
    };
  }
}
