import { setImmediate } from 'node:timers/promises';
import { giveWay } from './give-way';

describe('giving way', () => {
  it('lets other work in between the callers, who keep their order', async () => {
    const done = [];
    const costly = ['a', 'b', 'c'].map((name) => giveWay().then(() => done.push(name)));
    await setImmediate();
    done.push('cheap');
    await Promise.all(costly);
    expect(done).toEqual(['a', 'cheap', 'b', 'c']);
  });

  it('lets work that has begun go before new work', async () => {
    const done = [];
    const steps = [['a', 'begun'], ['b'], ['c', 'begun']] as const;
    await Promise.all(steps.map(([name, work]) => giveWay(work).then(() => done.push(name))));
    expect(done).toEqual(['a', 'c', 'b']);
  });

  it('goes on for a caller that comes back at once', async () => {
    let steps = 0;
    await Promise.all(
      [0, 1].map(() =>
        giveWay()
          .then(giveWay)
          .then(giveWay)
          .then(() => steps++),
      ),
    );
    expect(steps).toBe(2);
  });
});
