export { Budget } from './budget';
export { compileExpression, type Expression } from './cel/expression';
export { TypedText } from './cel/typed-text';
export { ExpressionError } from './expression-error';
export { plainValue } from './liquid/engine';
export { compileText, type TextTemplate } from './liquid/text-template';
export { type Locale, localeOf } from './locale';
export { compareNumbers, decimalOf } from './numbers';
export { type Path, valueAt } from './paths';
