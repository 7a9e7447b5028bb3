/** The JSON objects of a whole stream of server-sent events. */
export const eventsOf = <Event>(stream: string): Event[] =>
  [...stream.matchAll(/^data: ?(\{.*)$/gm)].map(([, data = '']) => JSON.parse(data) as Event);
