import type { Path, TextBudget, TextTemplate } from '@wakil/expressions';
import { isJsonObject, type Json, type JsonObject } from '@wakil/json';

/** The arguments of a lookup or a status action, by name. */
export type ArgsTemplate = Record<
  string,
  { reads: Path[]; fill: (variables: object, budget?: TextBudget) => Json }
>;

type Compile = (source: string, path: string) => TextTemplate;

function compileValue(value: Json, path: string, compile: Compile): ArgsTemplate[string] {
  if (typeof value === 'string') {
    const template = compile(value, path);
    return { reads: template.reads, fill: (variables, budget) => template.value(variables, budget) };
  }
  if (Array.isArray(value)) {
    const items = value.map((item, index) => compileValue(item, `${path}[${index}]`, compile));
    return {
      reads: items.flatMap(({ reads }) => reads),
      fill: (variables, budget) => items.map(({ fill }) => fill(variables, budget)),
    };
  }
  if (!isJsonObject(value)) return { reads: [], fill: () => value };
  const members = compileArgs(value, path, compile);
  return { reads: readsOf(members), fill: (variables, budget) => fillArgs(members, variables, budget) };
}

export const compileArgs = (args: JsonObject, path: string, compile: Compile): ArgsTemplate =>
  Object.fromEntries(
    Object.entries(args).map(([name, value]) => [name, compileValue(value, `${path}.${name}`, compile)]),
  );

export const readsOf = (args: ArgsTemplate): Path[] => Object.values(args).flatMap(({ reads }) => reads);

export const fillArgs = (args: ArgsTemplate, variables: object, budget?: TextBudget): JsonObject =>
  Object.fromEntries(Object.entries(args).map(([name, { fill }]) => [name, fill(variables, budget)]));
