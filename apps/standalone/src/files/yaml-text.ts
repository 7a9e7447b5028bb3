import { parseJson, stringifyJson } from '@wakil/json';
import { DEFAULT_SCALAR_STYLE_RULES, dump, SCALAR_STYLE, type ScalarStyleRule } from 'js-yaml';
import { FILE_SCHEMA } from './yaml-schema';

/** `YamlFile` drops the spaces at the end of a line, so they must be inside quotes. */
const quoteTrailingSpaces: ScalarStyleRule = (layout) => {
  if (/[^\S\n]$/m.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
};

/** So that a JSON body needs no backslashes. */
const preferSingleQuotes: ScalarStyleRule = (layout) => {
  const isAllowed = layout.allowedStylesMask & (1 << SCALAR_STYLE.SINGLE_QUOTED);
  if (
    isAllowed &&
    layout.style === SCALAR_STYLE.DOUBLE_QUOTED &&
    /^[^'\p{C}\p{Zl}\p{Zp}]*$/u.test(layout.node.value) &&
    layout.node.value.includes('"')
  )
    layout.style = SCALAR_STYLE.SINGLE_QUOTED;
};

/** As Wakil writes YAML: so that `YamlFile` reads the same value back. */
export const yamlText = (value: unknown): string =>
  dump(parseJson(stringifyJson(value)), {
    schema: FILE_SCHEMA,
    lineWidth: -1,
    noRefs: true,
    quoteStyle: 'double',
    scalarStyleRules: [quoteTrailingSpaces, ...Object.values(DEFAULT_SCALAR_STYLE_RULES), preferSingleQuotes],
  });
