import type { Json } from '@wakil/json';
import { because, type Reason } from '@wakil/phrases';
import {
  Context,
  type Liquid,
  LiquidError,
  Output,
  type Template,
  toValueSync,
  TypeGuards,
  Value,
} from 'liquidjs';
import { ExpressionError } from '../expression-error';
import type { Locale } from '../locale';
import type { Path } from '../paths';
import { engineFor, plainValue, textOfValue, type Writing } from './engine';
import { ARGUMENT_COUNTS, requireCurrency } from './filters';
import { MAX_CHARACTERS, TextBudget, textTooLong } from './text-budget';

/** Liquid reads a number that is written out as a double. */
const EXACT_DIGITS = 15;

const STRICT: Writing = { write: textOfValue, isStrict: true };

/** A Liquid text. Its methods throw an ExpressionError if it cannot be filled. A filled value is never read again. */
export interface TextTemplate {
  source: string;
  reads: Path[];
  text(variables: object, budget?: TextBudget): string;
  /** A text that is exactly one `{{ }}` gives the value with its own type, and null if there is none. */
  value(variables: object, budget?: TextBudget): Json;
}

function reasonOf(error: unknown): Reason {
  const cause = error instanceof LiquidError ? (error.originalError ?? error) : error;
  if (cause instanceof ExpressionError) return cause.reason;
  const { message } = cause as Error;
  if (message.includes('limit exceeded'))
    return because('expression.text_too_long', { limit: MAX_CHARACTERS });
  // The message itself may name a member by a value.
  const name = error instanceof LiquidError ? error.token.getText() : '';
  return message.startsWith('undefined variable')
    ? because('expression.missing', { name })
    : because('expression.failed', { code: 'bad_value' });
}

function attempt<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new ExpressionError(reasonOf(error));
  }
}

/** Finds what Liquid would pass over in silence, or notice only when the text is filled. */
function checkValues(templates: Template[]): void {
  for (const template of templates) {
    for (const value of template.arguments?.() ?? []) {
      if (!(value instanceof Value)) continue;
      const { postfix } = value.initial;
      const operands = postfix.filter((token) => !TypeGuards.isOperatorToken(token)).length;
      const joints = postfix.filter(
        (token) => TypeGuards.isOperatorToken(token) && token.operator !== 'not',
      ).length;
      if (operands !== joints + 1)
        throw new ExpressionError(because('expression.text_syntax', { text: template.token.getText() }));
      const long = postfix.find(
        (token) =>
          TypeGuards.isNumberToken(token) && token.getText().replace(/\D/g, '').length > EXACT_DIGITS,
      );
      if (long) throw new ExpressionError(because('expression.long_literal', { text: long.getText() }));
      for (const { name, args } of value.filters) {
        if (ARGUMENT_COUNTS[name]?.includes(args.length) === false)
          throw new ExpressionError(because('expression.filter_arguments', { name }));
        if (name === 'money' && TypeGuards.isQuotedToken(args[0])) requireCurrency(args[0].content);
      }
    }
    if (template.children) checkValues(toValueSync(template.children(false, true)));
  }
}

const MAX_QUOTED = 60;

/** The library's own messages are in English, so this shows the part of the text that they are about. */
function syntaxFaultOf({ message, token }: LiquidError): Reason {
  const name = /^undefined filter: ([^,]*)/.exec(message)?.[1];
  if (name) return because('expression.unknown_filter', { name });
  const text = token.input
    .slice(token.begin, token.end > token.begin ? token.end : undefined)
    .slice(0, MAX_QUOTED)
    .toWellFormed();
  return because(/ not closed, line:/.test(message) ? 'expression.text_unclosed' : 'expression.text_syntax', {
    text,
  });
}

function read(engine: Liquid, source: string): Template[] {
  try {
    const templates = engine.parse(source);
    checkValues(templates);
    return templates;
  } catch (error) {
    if (!(error instanceof LiquidError)) throw error;
    throw new ExpressionError(syntaxFaultOf(error));
  }
}

function readsOf(engine: Liquid, templates: Template[]): Path[] {
  return engine.globalVariableSegmentsSync(templates, { partials: false }).map((segments) => {
    // Liquid reads `[*]` and `[]` as a member with no name.
    if (segments.includes('')) throw new ExpressionError(because('expression.no_wildcard'));
    const computed = segments.findIndex((segment) => Array.isArray(segment));
    return segments.slice(0, computed === -1 ? undefined : computed) as Path;
  });
}

/** Throws an ExpressionError if it is not Liquid. Which variables there are is for the caller to check, by `reads`. */
export function compileText(source: string, locale: Locale, writing = STRICT): TextTemplate {
  if (!/\{[{%]/.test(source)) return { source, reads: [], text: () => source, value: () => source };
  const engine = engineFor(locale, writing);
  const templates = read(engine, source);
  const [first] = templates;
  const whole = templates.length === 1 && first instanceof Output && new Value(first.token.content, engine);

  function text(variables: object, budget = new TextBudget()): string {
    // A copy, since `assign` writes to it.
    const filled = budget.spend((renderLimit) =>
      attempt(() => engine.renderSync(templates, { ...variables }, { renderLimit }) as string),
    );
    if (filled.length <= MAX_CHARACTERS) return filled.toWellFormed();
    throw textTooLong();
  }

  function value(variables: object, budget = new TextBudget()): Json {
    if (!whole) return text(variables, budget);
    const context = new Context(variables, engine.options, { sync: true }, { liquid: engine });
    const found = budget.spend(() => attempt((): unknown => toValueSync(whole.value(context, true))));
    return (plainValue(found) ?? null) as Json;
  }

  return { source, reads: readsOf(engine, templates), text, value };
}
