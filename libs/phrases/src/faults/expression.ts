export const EXPRESSION_FAULTS = {
  'expression.syntax': ({ text, character }: { text: string; character: number }) =>
    `is not CEL at character ${character}, which is "${text}"; compare with ==, join with && or ||, and put text in quotes`,
  'expression.unfinished': 'ends too soon; a value, a closing quote or a closing bracket is missing',
  'expression.curly_quotes': `has curly quotes; type ' or " in their place`,
  'expression.ill_typed': ({ text }: { text: string }) => `cannot be evaluated: ${text}`,
  'expression.not_a_condition': 'must be true or false, like order.total > 100',
  'expression.unknown_function': ({ name }: { name: string }) => `there is no function "${name}"`,
  'expression.bad_pattern': "matches() takes a regular expression in quotes, in RE2's syntax",
  'expression.text_syntax': ({ text }: { text: string }) => `cannot be read as Liquid: ${text}`,
  'expression.unknown_filter': ({ name }: { name: string }) => `there is no filter "${name}"`,
  'expression.text_unclosed': ({ text }: { text: string }) => `${text} is never closed`,
  'expression.filter_arguments': ({ name }: { name: string }) =>
    `the filter "${name}" has too many or too few arguments; write money: 'USD', number: 2 or date`,
  'expression.no_wildcard': "has no [*]; write {{ items | map: 'name' }}, or a {% for %} loop",
  'expression.not_currency': "a currency is a code of three letters, like 'IDR'",
  'expression.bad_places': 'the number of decimals must be 0 to 20',
  'expression.not_duration': "a duration is written like '90m', '12h' or '30d'",
  'expression.not_time': 'a value is not a time like 2027-01-31 or 2027-01-31T09:00:00+07:00',
  'expression.not_number': 'a value is not a number',
  'expression.long_literal': ({ text }: { text: string }) => `${text} would lose digits; put it in quotes`,
  'expression.number_too_long': ({ limit }: { limit: number }) => `a number has more than ${limit} digits`,
  'expression.division_by_zero': 'it divides by zero',
  'expression.missing': ({ name }: { name: string }) => `there is no value for ${name}`,
  'expression.missing_item': 'there is no such item or member',
  'expression.mismatch': ({ operator, left, right }: { operator: string; left: string; right: string }) =>
    `${operator} cannot be used between ${left} and ${right}; convert one with string(), double() or timestamp()`,
  'expression.wrong_kind': ({ name, kind }: { name: string; kind: string }) =>
    `${name} cannot be made of ${kind}`,
  'expression.failed': ({ code }: { code: string }) => `a value is not of the kind that it needs (${code})`,
  'expression.too_costly': ({ limit }: { limit: number }) => `it takes more than ${limit} steps`,
  'expression.text_too_long': ({ limit }: { limit: number }) =>
    `the text takes too long to fill, or comes to more than ${limit} characters`,
};
