import { type Comparison, type Language, timeZoneOf } from '@wakil/contracts';
import { ExpressionError, localeOf } from '@wakil/expressions';
import { fill, filledText, flowOf, inBraces, isSaid, usesAhead } from '@wakil/flow';
import { isJsonObject, type Json } from '@wakil/json';
import type { FlowNode, NodeVariables, Undecided } from '@wakil/nodes';
import { because } from '@wakil/phrases';
import { compilePattern } from '@wakil/placeholders';
import { readTypedNumber } from '@wakil/typed';
import { LRUCache } from 'lru-cache';
import type { Turn } from '../current-turn/turn';
import { todayIn } from '../prompts/today';
import { compare, holds } from './conditions';
import { wholeAnswerIn } from './typed-args';
import { shortIn, shownIn, valueIn, wholeIn } from './variables';

const patterns = new LRUCache<string, { compiled: ReturnType<typeof compilePattern> }>({
  max: 1000,
  memoMethod: (pattern) => ({ compiled: compilePattern(pattern) }),
});

/** The conversation's variables as one node sees them. `NodeVariables` says what each member is for. */
export class VisitVariables implements NodeVariables {
  constructor(
    protected readonly turn: Turn,
    protected readonly node: FlowNode,
  ) {}

  get language(): Language {
    return this.turn.agent.language ?? 'en';
  }

  get today(): string {
    return todayIn(timeZoneOf(this.turn.agent)).slice(-'2027-01-31'.length);
  }

  outputOf(nodeId: string, output: string): Json {
    return this.turn.state.variables[`${nodeId}.${output}`] ?? null;
  }

  isShownAfter(output: string, to: string | undefined): boolean {
    const uses = usesAhead(flowOf(this.turn.agent), this.node.id, to === undefined ? [] : [to]);
    return uses.some((use) => use.output === output && isSaid(use));
  }

  isBlank(template: string): boolean {
    return !filledText(wholeIn(this.turn, template)).trim();
  }

  fillInput(template: string): string {
    return filledText(shortIn(this.turn, template));
  }

  fillLabel(template: string, item?: Json): string {
    const filled = shownIn(this.turn, template, item);
    const label = filledText(filled);
    if (item !== undefined && (!label.trim() || filled.values.flat().some(isJsonObject)))
      throw new ExpressionError(because('flow.unfit_label'));
    return label;
  }

  fillDetail(template: string | undefined, item: Json): string {
    try {
      return this.fillLabel(template ?? '', item);
    } catch (error) {
      if (error instanceof ExpressionError) return '';
      throw error;
    }
  }

  /** An API may leave an empty list out, and XML gives a list of one as that one. */
  fillList(template: string): Json[] {
    const value = valueIn(this.turn, inBraces(template));
    if (Array.isArray(value)) return value.filter((item) => item !== null);
    if (value === null || isJsonObject(value)) return value ? [value] : [];
    throw new ExpressionError(because('flow.not_a_list'));
  }

  fillBound(bound: number | string | undefined): Json {
    const value = valueIn(this.turn, bound ?? null);
    if (typeof value !== 'string' || !wholeAnswerIn(this.turn, bound)) return value;
    const reading = readTypedNumber(value, this.language);
    return 'value' in reading ? reading.value : reading.fault === 'ambiguous' ? null : value;
  }

  format(value: Json, as: 'number' | 'date'): string {
    return filledText(fill(`{{ bound | ${as} }}`, () => value, localeOf(this.turn.agent)));
  }

  matches(pattern: string, text: string): boolean {
    return !!patterns.memo(pattern).compiled?.matches(text);
  }

  compare(template: string, comparison: Comparison): boolean | Undecided {
    return compare(this.turn, template, comparison);
  }

  holds(condition: string): boolean | Undecided {
    return holds(this.turn, condition);
  }
}
