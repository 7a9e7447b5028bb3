// What an item's place in the reply says about it.
import { isPublicName, namesFor } from '@wakil/contracts';
import { isJsonObject, type Json, type JsonObject } from '@wakil/json';
import { flatRecord } from './flat-record';
import { CONNECTION, GROUP_LIST } from './likeness';

type Location = (string | number)[];

const QUESTIONS = /^(questions?|faqs?|pertanyaan|質問)$/i;

const categoryIn = (item: JsonObject) => Object.keys(item).find((name) => isPublicName(name, ['category']));

/** The name of the nearest group around an item, if that group is a category. It could otherwise be a supplier. */
function categoryAt(reply: Json, location: Location): string | undefined {
  const holdsQuestions = location.some((step) => QUESTIONS.test(String(step)));
  let [value, category]: [Json | undefined, Json | undefined] = [reply, undefined];
  for (const [index, step] of location.slice(0, -1).entries()) {
    value = (value as Record<string, Json> | undefined)?.[step];
    const isInCategories = GROUP_LIST.test(String(location[index - 1]));
    if (
      Array.isArray(value) &&
      isInCategories &&
      typeof step === 'string' &&
      !CONNECTION.test(step) &&
      !/^(items?|category)$/i.test(step)
    )
      category = step;
    if (!isJsonObject(value) || !(isInCategories || typeof step === 'number')) continue;
    const title = isInCategories || holdsQuestions ? namesFor(value, 'title')[0] : undefined;
    category = value[categoryIn(value) ?? title ?? ''] ?? category;
  }
  return typeof category === 'string' ? category : undefined;
}

/** The item with its key as its id, and its group's name as its category, where it has none of its own. */
export function placedItem(item: Json, reply: Json, location: Location, isKeyed: boolean): Json {
  if (!isJsonObject(item)) return item;
  const category = location.length > 2 ? categoryAt(reply, location) : undefined;
  const flat = category ? flatRecord(item) : item;
  const lacksCategory = category && isJsonObject(flat) && !categoryIn(flat);
  const placed = lacksCategory ? { ...item, category } : item;
  return isKeyed && (item.id ?? '') === '' ? { ...placed, id: String(location.at(-1)) } : placed;
}
