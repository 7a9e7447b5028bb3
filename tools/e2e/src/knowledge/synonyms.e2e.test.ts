import { admin, faultPaths } from '../harness/clients/client';
import { ingest, search } from '../harness/clients/knowledge';
import { useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();

test('synonyms hold as soon as they are saved, even if the sync fails, and for written answers too', async () => {
  const url = api.on('/goods', () => [{ id: 's', name: 'Sofa', description: 'Seats three' }]);
  const { id } = await ingest(url);
  await admin.ok('PUT', `/v1/knowledge/${id}/answers/care`, {
    question: 'Cleaning a sofa',
    text: 'Brush it.',
  });
  const save = (synonyms?: string[]) =>
    admin.ok('PUT', `/v1/knowledge/${id}`, { name: id, request: { url }, synonyms });
  const found = async (query: string) => (await search(id, query)).map(({ recordId }) => recordId).sort();
  expect(await found('couch')).toEqual([]);

  api.on('/goods', (_, response) => response.writeHead(500).end());
  expect((await save(['sofa, couch'])).synonyms).toEqual(['sofa, couch']);
  expect(await found('couch')).toEqual(['answer:care', 's']);
  await save(['sofa, settee']);
  expect([await found('couch'), await found('settee')]).toEqual([[], ['answer:care', 's']]);
  await save();
  expect(await found('settee')).toEqual([]);
});

test('a word that stands alone is refused', async () => {
  const source = { name: 'Lone', request: { url: `${api.origin}/goods` }, synonyms: ['sofa', 'couch'] };
  const reply = await admin.call('PUT', '/v1/knowledge/lone', source);
  expect(faultPaths(reply)).toEqual(['synonyms']);
  expect(JSON.stringify(reply.body)).toContain('commas');
});
