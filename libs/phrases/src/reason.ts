import type { Cause, Named } from './wording';
import type { FaultWordings } from './faults';

export type FaultCode = keyof FaultWordings;

/** What is wrong, as a code with its parameters. It is plain data, so it passes JSON and threads as it is. */
export interface Reason {
  code: FaultCode;
  params: Record<string, unknown>;
}

type Given<Param> = Param extends Cause ? Reason : Param extends Cause[] ? Reason[] : Param;

type WordedWith<Code extends FaultCode> = FaultWordings[Code] extends (
  params: infer Params,
  named: Named,
) => string
  ? Params
  : object;

type ParamsOf<Code extends FaultCode> = { [Name in keyof WordedWith<Code>]: Given<WordedWith<Code>[Name]> };

/** The English wording of a code says which parameters it takes. */
export function because<Code extends FaultCode>(
  code: Code,
  ...[params]: [keyof WordedWith<Code>] extends [never] ? [] : [ParamsOf<Code>]
): Reason {
  return { code, params: params ?? {} };
}

/** A text that Wakil did not word here: a library's message, or one that was stored. */
export const quoted = (text: string): Reason => because('general.quoted', { text });

export const withAdvice = (cause: Reason, advice?: Reason): Reason =>
  advice ? because('general.with_advice', { cause, advice }) : cause;

/** The parameters of a reason, if it has this code. */
export const paramsIf = <Code extends FaultCode>(
  code: Code,
  reason: { code: string; params: object } | undefined,
): ParamsOf<Code> | undefined => (reason?.code === code ? (reason.params as ParamsOf<Code>) : undefined);

/** The parameters, with each value and each item of a list passed through `change`. */
export function mapParams({ params }: Reason, change: (value: unknown) => unknown): Reason['params'] {
  return Object.fromEntries(
    Object.entries(params).map(([name, value]) => [
      name,
      Array.isArray(value) ? value.map((item) => change(item)) : change(value),
    ]),
  );
}

/** No other parameter is an object. */
export const isReason = (param: unknown): param is Reason => typeof param === 'object' && param !== null;
