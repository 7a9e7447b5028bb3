/** A part of a text. */
export interface Span {
  start: number;
  end: number;
}

/** Puts spans in order, and joins those that overlap. */
export function joinSpans<Found extends Span>(spans: Found[]): Found[] {
  const joined: Found[] = [];
  for (const span of spans.sort((one, other) => one.start - other.start)) {
    const last = joined.at(-1);
    if (last && span.start <= last.end) last.end = Math.max(last.end, span.end);
    else joined.push(span);
  }
  return joined;
}

/** `spans` are in order, and do not overlap. */
export function replaceSpans<Found extends Span>(
  text: string,
  spans: Found[],
  replacement: (value: string, span: Found) => string,
): string {
  let replaced = '';
  let copied = 0;
  for (const span of spans) {
    replaced += text.slice(copied, span.start) + replacement(text.slice(span.start, span.end), span);
    copied = span.end;
  }
  return replaced + text.slice(copied);
}
