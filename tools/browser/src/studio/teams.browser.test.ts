import { publish } from '@wakil/e2e';
import { ANA, useInstallation } from './installation';

const { signIn, admin, firstRunLink } = useInstallation();
const BUDI = { name: 'Budi', email: 'budi@example.com', password: ANA.password };

beforeAll(() => admin().ok('POST', '/v1/staff/first-run', { ...ANA, code: firstRunLink().split('#')[1] }));

it("gives a member a studio of their team's things, and publishes after a second person's review", async () => {
  await publish({ name: 'Loans desk', team: 'loans' }, 'loans', admin());
  await admin().ok('PUT', '/v1/secrets/CARD_KEY', { value: 'card-key-value', hosts: ['cards.example'] });

  const ana = await signIn('staff');
  await ana.press('Add a person');
  await ana.dialog.fill({ Name: BUDI.name, Email: BUDI.email, Teams: 'cards', Password: BUDI.password });
  await ana.dialog.press('Save');
  await ana.page.getByRole('cell', { name: 'cards' }).waitFor();
  await ana.go('Secrets');
  await ana.press('Move to a team: CARD_KEY');
  await ana.dialog.fill({ Team: 'cards' });
  await ana.dialog.press('Save');
  await ana.page.getByRole('cell', { name: 'cards', exact: true }).waitFor();

  const budi = await signIn('secrets', BUDI);
  const refused: string[] = [];
  budi.page.on('response', (reply) => reply.status() >= 400 && refused.push(reply.url()));
  await budi.shows('CARD_KEY');
  for (const screen of ['Knowledge', 'Dashboard', 'Runs', 'Conversations', 'Agents']) {
    await budi.go(screen);
    await budi.page.getByRole('heading', { name: screen, level: 1 }).waitFor();
    await budi.page.getByRole('status', { name: 'Loading' }).first().waitFor({ state: 'detached' });
  }
  expect(await budi.page.getByText('Loans desk').count()).toBe(0);
  await budi.press('New agent');
  await budi.dialog.fill({ Name: 'Cards' });
  await budi.dialog.press('Create');
  await budi.go('Settings');
  await budi.toggle('Publishing needs approval');
  await budi.press('Publish');
  await budi.dialog.press('Ask for approval');
  await budi.press('Review');
  await budi.dialog.shows('somebody else must approve it');
  expect(refused).toEqual([]);

  await ana.go('Agents');
  await ana.inspect('team-agents', 'Awaits approval');
  await ana.go('Cards');
  await ana.press('Review');
  await ana.inspect('publish-request', 'Publishing needs approval');
  await ana.dialog.press('Approve and publish');
  await ana.shows('Published as version 1');
  await ana.go('Versions');
  await ana.shows('Budi · approved by Ana');
});
