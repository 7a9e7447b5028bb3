export { flowOf } from './default-flow';
export { type Edge, edgesOf, itemBranchesOf, link, targetOf } from './edges';
export { belongsToErrand, errandStart } from './errands';
export {
  actionCallOf,
  answersOf,
  fieldsOf,
  fieldsOfKind,
  isQuestion,
  type NodeField,
  sourcesOf,
  toolsOf,
  wordsOf,
} from './fields';
export { escapeMarkdown, fillMarkdown } from './fill-markdown';
export { graphFaults } from './graph-faults';
export { nodeIn, stepsFrom, stepsOf, usesAhead } from './paths';
export { renameNode } from './rename-node';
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
export { BUILT_IN, isSaid, keptOutputs, nodesWithOutput, readsSecrets, type Use, usesOf } from './variables';
