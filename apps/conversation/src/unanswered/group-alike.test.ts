import { groupAlike } from './group-alike';

it('groups the wordings of a question, and keeps other questions apart', () => {
  const groups = [
    ['Do you ship to Japan?', 'can i get shipping to japan', 'Shipping to JAPAN??'],
    ['Apakah bisa bayar pakai QRIS?', 'kak bisa bayar qris gak'],
    ['海外発送はできますか', '海外に発送していますか？'],
    ['Invoice for A1001', 'Where is the invoice for B2002?'],
    ['Why?', 'why'],
    ['Do you ship to Korea?'],
    ['Do you sell pianos?'],
    ['Do you sell guitars?'],
    ['ピアノは売っていますか'],
    ['ギターは売っていますか'],
    ['How?'],
  ];
  const mixed = [0, 1, 2].flatMap((place) => groups.flatMap((group) => group[place] ?? []));
  expect(groupAlike(mixed.map((text) => ({ text }))).map((group) => group.map(({ text }) => text))).toEqual(
    groups,
  );
});
