import { ExactNumber } from '@wakil/json';
import { IsEmail } from 'class-validator';
import { AnyObject, Instant, Nested, Text, Whole } from '../shapes/fields';
import { readShape } from './read-shape';

class Line {
  @Whole({ min: 1 }) count;
}

class Order {
  @Text({ min: 1, max: 5 }) name;
  @Text({ optional: true, list: { min: 1, max: 2 } }) tags;
  @Instant({ optional: true }) due;
  @Nested(() => Line, { optional: true, list: true }) lines;
  @AnyObject({ optional: true }) notes;
}

function faultsOf(input) {
  try {
    readShape(Order, input);
    return [];
  } catch ({ faults }) {
    return faults.map(({ path, message }) => `${path} ${message}`);
  }
}

describe('reading a shape', () => {
  it.each([
    [{ name: null }, 'name is required'],
    [{ name: 5 }, 'name must be a string; a number needs quotes'],
    [{ name: ' ' }, 'name must not be empty'],
    [{ name: 'longer' }, 'name may have at most 5 characters'],
    [{ tags: 'a' }, 'tags must be a list'],
    [{ tags: [] }, 'tags must have at least 1 item(s)'],
    [{ tags: ['a', 'b', 'c'] }, 'tags may have at most 2 items'],
    [{ tags: ['a', null] }, 'tags each item must be a string; a number needs quotes'],
    [{ lines: [{ count: 1 }, { count: 0 }] }, 'lines[1].count must be at least 1'],
    [{ lines: [3] }, 'lines each item must be an object'],
    [{ lines: [{ count: 1e20 }] }, 'lines[0].count must be a whole number'],
    [{ notes: new ExactNumber('12345678901234567890') }, 'notes must be an object'],
    [{ constructor: 1 }, 'constructor is not a known field; the fields are: name, tags, due, lines, notes'],
    ...[
      '2027-01-31',
      '2027-13-01T09:00:00Z',
      '2027-01-31T24:00:00Z',
      '2027-01-31T09:00:00',
      ['2027-01-31T09:00:00Z'],
    ].map((due) => [{ due }, 'due must be a time like 2027-01-31T09:00:00Z']),
  ])('names the first rule that %j breaks', (given, fault) => {
    expect(faultsOf({ name: 'a', ...given })).toEqual([fault]);
  });

  it.each(['2027-01-31T09:00:00Z', '2027-01-31 09:00:00.25+07:00', '2027-01-31t09:00:00z', null])(
    'takes the time %j',
    (due) => expect(faultsOf({ name: 'a', due })).toEqual([]),
  );

  it('refuses a list that is too long without reading its items', () => {
    expect(faultsOf({ name: 'a', lines: Array(10_001).fill({}) })).toEqual([
      'lines may have at most 10000 items',
    ]);
  });

  it('stops at 200 faults', () => {
    expect(faultsOf({ name: 'a', lines: Array.from({ length: 10_000 }, () => ({})) })).toHaveLength(200);
  });

  it("refuses in class-validator's words what one of its own decorators finds", () => {
    class Contact {
      @IsEmail() @Text() email;
    }
    expect(() => readShape(Contact, { email: 'nobody' })).toThrow(
      expect.objectContaining({
        code: 'invalid_request',
        faults: [expect.objectContaining({ path: 'email', message: 'email must be an email' })],
      }),
    );
  });

  it('lists the faults of inherited fields first', () => {
    class Named {
      @Text() id;
    }
    class Sized extends Named {
      @Whole() size;
    }
    expect(() => readShape(Sized, {})).toThrow('id: is required; size: is required');
  });
});
