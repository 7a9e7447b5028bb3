import { type Event, EVENT_ID, getScalarValue, SCALAR_STYLE } from 'js-yaml';

/** Where a value is in a text, and where its fields or items are. A field is at its name. */
export interface Place {
  /** An empty value has none. */
  offset?: number;
  inside?: Map<string, Place>;
}

/** The place of each document's value, from the parser's events. What is inside an alias is at its anchor. */
export function placesIn(text: string, events: Event[]): Place[] {
  const anchors = new Map<string, Place['inside']>();
  let next = 0;

  /** Reads up to the end of the document, list or map that is open. */
  function readItems(): (Place & { text?: string })[] {
    const items = [];
    for (let event = events[next++]; event && event.type !== EVENT_ID.POP; event = events[next++])
      items.push(readNode(event));
    return items;
  }

  function readNode(event: Exclude<Event, { type: typeof EVENT_ID.POP }>): Place & { text?: string } {
    if (event.type === EVENT_ID.DOCUMENT) return readItems()[0] ?? {};
    const anchor = text.slice(event.anchorStart, event.anchorEnd);
    if (event.type === EVENT_ID.ALIAS) return { offset: event.anchorStart - 1, inside: anchors.get(anchor) };
    if (event.type === EVENT_ID.SCALAR) {
      if (event.valueStart < 0) return {};
      const isQuoted =
        event.style === SCALAR_STYLE.SINGLE_QUOTED || event.style === SCALAR_STYLE.DOUBLE_QUOTED;
      return { offset: event.valueStart - Number(isQuoted), text: getScalarValue(text, event) };
    }
    const inside = new Map<string, Place>();
    anchors.set(anchor, inside);
    // A map's items are its names and values in turn.
    readItems().forEach((item, index, items) => {
      if (event.type === EVENT_ID.SEQUENCE) inside.set(String(index), item);
      else if (index % 2 === 0)
        inside.set(item.text ?? '', { offset: item.offset, inside: items[index + 1]?.inside });
    });
    return { offset: event.start, inside };
  }

  return readItems();
}
