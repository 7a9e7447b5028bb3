// The library has no bound on cost, and its operators cannot be replaced. So an expression is written out again, with
// each operator and loop going through one of the functions in ./environment.
import type { ASTNode } from '@marcbachmann/cel-js';
import { because } from '@wakil/phrases';
import { ExpressionError } from '../expression-error';
import { isArithmetic } from '../numbers';
import type { Path } from '../paths';
import { durationOf, FUNCTIONS, patternOf } from './functions';

const LOOPS = ['all', 'exists', 'exists_one', 'map', 'filter'];
const SEARCHES = ['indexOf', 'lastIndexOf', 'split'];
export const TYPE_NAMES = [
  'int',
  'uint',
  'double',
  'string',
  'bool',
  'bytes',
  'list',
  'map',
  'type',
  'null_type',
];
/** Reading a time's parts in a zone makes a formatter each time. */
const ZONED_STEPS = 2000;
const CALL_STEPS = 10;

/** A variable that is compared with a value that is written out. */
export interface Comparison {
  path: Path;
  operator: string;
  literal: unknown;
}

export interface Guarded {
  source: string;
  reads: Path[];
  comparisons: Comparison[];
}

function pathOf(node: ASTNode, bound: string[]): Path | undefined {
  if (node.op === 'id') return bound.includes(node.args) ? undefined : [node.args];
  if (node.op !== '.' && node.op !== '[]') return undefined;
  const [holder, member] = node.args;
  const step = typeof member === 'string' ? member : member.op === 'value' ? member.args : undefined;
  const path = pathOf(holder, bound);
  if (typeof step === 'bigint') return path && [...path, Number(step)];
  return path && typeof step === 'string' ? [...path, step] : undefined;
}

const written = (node: ASTNode) => node.input.slice(node.start, node.end);

export function guard(root: ASTNode): Guarded {
  const reads: Path[] = [];
  const comparisons: Comparison[] = [];
  let size = 0;

  function member(node: ASTNode, bound: string[], holderOf: typeof print): string {
    if (node.op === '.') return `${holderOf(node.args[0], bound)}.${node.args[1]}`;
    if (node.op === '[]') return `${holderOf(node.args[0], bound)}[${print(node.args[1], bound)}]`;
    return node.args as string;
  }
  const plain = (node: ASTNode, bound: string[]): string => member(node, bound, plain);

  function call(name: string, nodes: ASTNode[], bound: string[], isMethod: boolean): string {
    const [first, second] = nodes;
    if (name.startsWith('_')) throw new ExpressionError(because('expression.unknown_function', { name }));
    if (name === 'matches') {
      if (second?.op !== 'value') throw new ExpressionError(because('expression.bad_pattern'));
      patternOf(second.args as string);
    }
    if (name === 'duration' && first?.op === 'value') durationOf(first.args);
    const args = nodes.map((node) => print(node, bound));
    if (FUNCTIONS[`${name}/${args.length}`]) return `_call('${name}/${args.length}', [${args.join()}])`;
    if (name === 'has') return `has(${args.join()})`;
    const steps = name.startsWith('get') && second ? ZONED_STEPS : CALL_STEPS;
    const paid = args.map((arg) => `_paid(${arg}, ${name === 'size' ? 0 : steps})`);
    if (isMethod && second && SEARCHES.includes(name)) {
      const [text = '', sought = '', ...others] = paid;
      return `cel.bind(_text, ${text}, _text.${name}(${[`_sought(${sought}, _text)`, ...others].join()}))`;
    }
    return isMethod ? `${paid.shift() ?? ''}.${name}(${paid.join()})` : `${name}(${paid.join()})`;
  }

  function method(name: string, receiver: ASTNode, nodes: ASTNode[], bound: string[]): string {
    const [variable, ...body] = nodes;
    if (variable?.op !== 'id') return call(name, [receiver, ...nodes], bound, true);
    const inner = [...bound, variable.args];
    if (name === 'bind' && receiver.op === 'id' && receiver.args === 'cel')
      return `cel.bind(${variable.args}, ${body.map((node, at) => print(node, at ? inner : bound)).join()})`;
    if (!LOOPS.includes(name)) return call(name, [receiver, ...nodes], bound, true);
    const [items, before] = [print(receiver, bound), size];
    const transform = name === 'map' ? body.at(-1) : undefined;
    const steps = body
      .map((node) => (node === transform ? print(node, inner) : condition(node, inner, name === 'exists')))
      .join();
    return `_items(${items}, ${size - before}).${name}(${variable.args}, ${steps})`;
  }

  /** `ending` is the answer that ends the loop that it is in. */
  const condition = (node: ASTNode, bound: string[], ending = false) =>
    `_condition(${print(node, bound)}, ${ending})`;
  const operand = (node: ASTNode, bound: string[]) =>
    node.op === '&&' || node.op === '||' ? print(node, bound) : condition(node, bound);

  function binary(operator: string, left: ASTNode, right: ASTNode, bound: string[]): string {
    for (const [one, other] of [
      [left, right],
      [right, left],
    ] as const) {
      const path = pathOf(one, bound);
      if (path && other.op === 'value' && operator !== 'in')
        comparisons.push({ path, operator, literal: other.args });
    }
    const name = isArithmetic(operator) ? '_calculate' : '_compare';
    return `${name}('${operator}', ${print(left, bound)}, ${print(right, bound)})`;
  }

  function print(node: ASTNode, bound: string[]): string {
    size++;
    const path = pathOf(node, bound);
    if (path) {
      if (!TYPE_NAMES.includes(path[0] as string)) reads.push(path);
      return plain(node, bound);
    }
    const all = (nodes: ASTNode[], separator = ',') => nodes.map((one) => print(one, bound)).join(separator);
    switch (node.op) {
      case 'value':
        // A double would lose the last digits of a long literal.
        return typeof node.args === 'number' && /^[\d.]{16,}$/.test(written(node))
          ? `_call('double/1', ['${written(node)}'])`
          : written(node);
      case 'id':
      case '.':
      case '[]':
        return member(node, bound, print);
      case 'call':
        return call(node.args[0], node.args[1], bound, false);
      case 'rcall':
        return method(...node.args, bound);
      case 'list':
        return `[${all(node.args)}]`;
      case 'map':
        return `{${node.args.map((entry) => all(entry, ':')).join()}}`;
      case '?:':
        return `(${operand(node.args[0], bound)} ? ${node.args
          .slice(1)
          .map((one) => `_any(${print(one, bound)})`)
          .join(' : ')})`;
      case '&&':
      case '||':
        return `(${node.args.map((one) => operand(one, bound)).join(` ${node.op} `)})`;
      case '!_':
        return `(!${operand(node.args, bound)})`;
      case '-_':
        return `_calculate('-', 0, ${print(node.args, bound)})`;
      default:
        return binary(node.op, node.args[0], node.args[1] as ASTNode, bound);
    }
  }

  return { source: print(root, []), reads, comparisons };
}
