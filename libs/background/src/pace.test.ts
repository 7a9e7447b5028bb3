import { inSlices } from './pace';

describe('work in slices', () => {
  it('lets other work in, and gives its result', async () => {
    let wasLetIn = false;
    setImmediate(() => (wasLetIn = true));
    function* untilLetIn() {
      while (!wasLetIn) yield;
      return 'done';
    }
    expect(await inSlices(untilLetIn())).toBe('done');
  });

  it('fails as its step does', async () => {
    function* failing() {
      yield;
      throw new Error('No');
    }
    await expect(inSlices(failing())).rejects.toThrow('No');
  });
});
