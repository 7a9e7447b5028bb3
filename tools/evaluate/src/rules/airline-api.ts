import { isJsonObject, type Json, type JsonObject } from '@wakil/json';
import type { Call } from '../chat/call';
import type { Answer } from '../chat/listen';

const objectOf = (value: Json | undefined): JsonObject => (isJsonObject(value) ? value : {});

/** Both are on the airline's clock, so its zone does not matter. */
const msBetween = (earlier: string, later: string) => Date.parse(`${later}Z`) - Date.parse(`${earlier}Z`);

/** Plays the airline's API just before one write. It answers reads from the facts, and notes any write without judging it. */
export class AirlineApi {
  readonly arrivals: Call[] = [];

  constructor(
    private readonly facts: JsonObject,
    private readonly recordedAt: string,
  ) {}

  answer(url: URL, body: string): Answer {
    if (body) this.arrivals.push({ action: url.pathname.slice(1), args: JSON.parse(body) as JsonObject });
    const reply = body ? {} : this.read(url);
    return {
      status: reply ? 200 : 404,
      type: 'application/json',
      body: JSON.stringify(reply ?? {}, (name, value: Json) =>
        name === 'created_at' ? this.shifted(value as string) : value,
      ),
    };
  }

  private read({ pathname, searchParams }: URL): Json | undefined {
    const [, kind, id] = pathname.split('/');
    const [user, reservation] = [objectOf(this.facts.user), objectOf(this.facts.reservation)];
    if (kind === 'reservations') return reservation.reservation_id === id ? reservation : undefined;
    if (kind === 'users') {
      // A profile in the facts has no id of its own.
      const reservations = (user.reservations ?? []) as JsonObject[];
      return reservations.every(({ user_id: owner }) => owner === id) ? user : undefined;
    }
    if (kind !== 'routes') return undefined;
    const asked = searchParams.getAll('flight');
    const routes = Object.entries(objectOf(this.facts.routes));
    return Object.fromEntries(routes.filter(([flight]) => asked.includes(flight)));
  }

  /** As long before now as it was before the recording, so that the rules can use the real clock. */
  private shifted(time: string): string {
    return new Date(Date.now() - msBetween(time, this.recordedAt)).toISOString();
  }
}
