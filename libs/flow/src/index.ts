export { conditionOf, variablesOfCondition } from './conditions';
export { flowOf } from './default-flow';
export { type Edge, edgesOf, itemBranchesOf, link, targetOf } from './edges';
export { belongsToErrand, errandStart, menuAmong } from './errands';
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
export { escapeMarkdown, filledMarkdown } from './filled-markdown';
export { graphFaults } from './graph-faults';
export { nodeIn, stepsFrom, stepsOf, usesAhead } from './paths';
export { renameNode } from './rename-node';
export { type Knowledge, knowledgeAt } from './set-variables';
export {
  fill,
  type Filled,
  type Filling,
  filledText,
  fillValue,
  inBraces,
  mapStrings,
  textOfValue,
  variablesIn,
} from './templates';
export { type Lookup, readVariable, scopeOf, stepsOfVariable, valueAt, type Variable } from './variable';
export {
  BUILT_IN,
  isSaid,
  keptOutputs,
  nodesWithOutput,
  presenceKey,
  readsSecrets,
  type Use,
  usesOf,
} from './variables';
