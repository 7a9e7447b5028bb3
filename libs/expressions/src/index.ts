export { Budget } from './budget';
export { compileExpression, type Expression } from './cel/expression';
export { ExpressionError } from './expression-error';
export { compileText, type TextTemplate } from './liquid/text-template';
export type { Locale } from './locale';
export { compareNumbers, decimalOf } from './numbers';
export { type Path, valueAt } from './paths';
