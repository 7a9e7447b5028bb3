// A few checks from which the platforms' rules are put together. Each gives the faults that it finds.
export type Rule = (value: any, path: string) => string[];

export const must =
  (holds: (value: any) => unknown, wanted: string): Rule =>
  (value, path) =>
    holds(value) ? [] : [`${path} must be ${wanted}`];

export const text = (max = Infinity) =>
  must(
    (value) =>
      typeof value === 'string' &&
      value.trim() &&
      value.length <= max &&
      value.isWellFormed() &&
      !value.includes('\0'),
    `a text of 1 to ${max} characters`,
  );

export const oneOf = (...values: unknown[]) => must((value) => values.includes(value), values.join(' or '));

export const matching = (pattern: RegExp, max = Infinity) =>
  must(
    (value) => typeof value === 'string' && pattern.test(value) && value.length <= max,
    `like ${pattern}, within ${max} characters`,
  );

export const all =
  (...rules: Rule[]): Rule =>
  (value, path) =>
    rules.flatMap((rule) => rule(value, path));

export const list =
  (item: Rule, min: number, max: number): Rule =>
  (value, path) =>
    Array.isArray(value) && value.length >= min && value.length <= max
      ? value.flatMap((each, index) => item(each, `${path}[${index}]`))
      : [`${path} must be a list of ${min} to ${max}`];

export const distinct = (name: string, of: (item: any) => unknown) =>
  must(
    (value) => !Array.isArray(value) || new Set(value.map(of)).size === value.length,
    `distinct in ${name}`,
  );

/** No other member is allowed. */
export const object =
  (required: Record<string, Rule>, optional: Record<string, Rule> = {}): Rule =>
  (value, path) => {
    if (typeof value !== 'object' || !value) return [`${path} must be an object`];
    return [...new Set([...Object.keys(required), ...Object.keys(value)])].flatMap(
      (name) =>
        (required[name] ?? optional[name])?.(value[name], `${path}.${name}`) ?? [
          `${path}.${name} is unknown`,
        ],
    );
  };

/** The rule that the value's `type` names checks the rest of it. */
export const byType =
  (rules: Record<string, Rule>): Rule =>
  (value, path) => {
    const { type, ...rest } = value ?? {};
    return rules[type]?.(rest, path) ?? [`${path}.type must be ${Object.keys(rules).join(' or ')}`];
  };
