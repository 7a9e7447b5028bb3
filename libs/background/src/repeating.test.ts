import { repeating } from './repeating';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

describe('repeating', () => {
  it('gets past a try that is never answered, and then stops', async () => {
    const work = jest.fn().mockReturnValueOnce(new Promise(jest.fn())).mockResolvedValue('second');
    const answer = repeating(100, work);
    await jest.advanceTimersByTimeAsync(1000);
    expect([await answer, work.mock.calls.length]).toEqual(['second', 2]);
  });

  it('does not repeat a refusal', async () => {
    await expect(repeating(100, () => Promise.reject(new Error('no')))).rejects.toThrow('no');
    expect(jest.getTimerCount()).toBe(0);
  });
});
