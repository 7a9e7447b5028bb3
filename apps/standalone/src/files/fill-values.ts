import type { FaultText } from '@wakil/contracts';
import { isJsonObject, type Json, type JsonObject, parseJson, stringifyJson } from '@wakil/json';

export const NAME = /^[\w-]+$/;

const PLACEHOLDER = /\{\{ *env\.([\w-]+) *\}\}/g;
const ALONE = new RegExp(`^${PLACEHOLDER.source}$`);

export interface Filled {
  value: Json;
  /** The names that it asked for. */
  names: Set<string>;
  /** For each field that holds a value of the environment and nothing else, that value's name. */
  namesByPath: Map<string, string>;
  faults: FaultText[];
}

/** In such an agent, `{{env.text}}` is a variable of the flow. */
const hasNodeNamedEnv = (file: Json): boolean =>
  isJsonObject(file) &&
  isJsonObject(file.flow) &&
  Array.isArray(file.flow.nodes) &&
  file.flow.nodes.some((node) => isJsonObject(node) && node.id === 'env');

/**
 * Puts an environment's values in place of `{{env.name}}`. It works on what was parsed, so no value can change a file's
 * shape. A text that is only a placeholder takes the value's own type, and there a list joins the list that it is in.
 */
export function fillValues(written: Json, environment?: { file: string; values: JsonObject }): Filled {
  const [names, namesByPath, faults] = [new Set<string>(), new Map<string, string>(), [] as FaultText[]];
  if (!environment && hasNodeNamedEnv(written)) return { value: written, names, namesByPath, faults };

  function valueOf(name: string, path: string): Json | undefined {
    names.add(name);
    if (environment && Object.hasOwn(environment.values, name)) return environment.values[name];
    const message = environment
      ? `{{env.${name}}} has no value; add "${name}: ..." to ${environment.file}`
      : `{{env.${name}}} needs an environment; name one with --env`;
    faults.push({ path, message });
    return undefined;
  }

  function fillText(text: string, path: string): Json {
    const alone = ALONE.exec(text)?.[1];
    if (alone) {
      namesByPath.set(path, alone);
      return parseJson(stringifyJson(valueOf(alone, path) ?? text));
    }
    return text.replace(PLACEHOLDER, (_, name: string) => {
      const value = valueOf(name, path) ?? '';
      if (Array.isArray(value) || isJsonObject(value))
        faults.push({
          path,
          message: `{{env.${name}}} is a list or has fields, so it cannot be a part of a text`,
        });
      return typeof value === 'string' ? value : stringifyJson(value);
    });
  }

  function fill(value: Json, path: string): Json {
    if (typeof value === 'string') return fillText(value, path);
    if (Array.isArray(value))
      return value.flatMap((item, index) => {
        const filled = fill(item, `${path}[${index}]`);
        return typeof item === 'string' && Array.isArray(filled) ? filled : [filled];
      });
    if (!isJsonObject(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([name, member]) => {
        const place = path ? `${path}.${name}` : name;
        if (name.match(PLACEHOLDER))
          faults.push({ path, message: `${name} is a field's name; only values are filled` });
        return [name, fill(member, place)];
      }),
    );
  }

  return { value: fill(written, ''), names, namesByPath, faults };
}
