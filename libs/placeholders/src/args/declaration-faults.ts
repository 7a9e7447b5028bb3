import { type Arg, type ArgType, type Fault, faultAt, type ValueRule } from '@wakil/contracts';
import { because, type Reason } from '@wakil/phrases';
import { readValue } from './check-args';
import { compilePattern } from './pattern';

const SIZED: ArgType[] = ['number', 'string', 'array'];
const APPLIES_TO: [keyof ValueRule, ArgType[]][] = [
  ['options', ['enum']],
  ['min', SIZED],
  ['max', SIZED],
  ['integer', ['number']],
  ['pattern', ['string']],
  ['items', ['array']],
  ['properties', ['object']],
];

function ruleFaults(rule: ValueRule, path: string): Fault[] {
  const faults: Fault[] = [];
  const report = (field: string, reason: Reason) => faults.push(faultAt(`${path}.${field}`, reason));
  for (const [field, types] of APPLIES_TO) {
    if (rule[field] !== undefined && !types.includes(rule.type))
      report(field, because('args.rule_for_other_type', { types }));
  }
  if (rule.type === 'enum' && !rule.options?.length) report('options', because('args.options_required'));
  if ((rule.min ?? -Infinity) > (rule.max ?? Infinity)) report('min', because('args.min_above_max'));
  if (rule.pattern !== undefined && !compilePattern(rule.pattern))
    report('pattern', because('args.bad_pattern'));
  if (rule.items) faults.push(...ruleFaults(rule.items, `${path}.items`));
  return [...faults, ...declarationFaults(rule.properties ?? [], `${path}.properties`)];
}

/** What is wrong with the arguments as a builder declared them. */
export function declarationFaults(declared: Arg[], path = 'args'): Fault[] {
  const names = new Set<string>();
  return declared.flatMap((arg, index) => {
    const at = `${path}[${index}]`;
    const faults = ruleFaults(arg, at);
    const fallback = arg.default ?? null;
    if (!faults.length && fallback !== null)
      readValue(arg, fallback, { name: arg.name, path: `${at}.default`, faults });
    if (names.has(arg.name))
      faults.push(faultAt(`${at}.name`, because('args.declared_twice', { name: arg.name })));
    if (arg.name === '__proto__') faults.push(faultAt(`${at}.name`, because('args.reserved_name')));
    names.add(arg.name);
    return faults;
  });
}
