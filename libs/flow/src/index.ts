export { type Branch, type Edge, edgesOf } from './edges';
export { flowOf } from './default-flow';
export { foldChoice, graphFaults } from './graph-faults';
export { type Knowledge, knowledgeAt } from './set-variables';
export {
  fillText,
  fillValue,
  type Lookup,
  readVariable,
  valueAt,
  type Variable,
  variablesIn,
} from './templates';
export { BUILT_IN, keptOutputs, outputsOf, usesOf } from './variables';
export { fillMarkdown } from './fill-markdown';
export { belongsToErrand, errandStart } from './errands';
export { stepsFrom, stepsOf, usesAhead } from './paths';
