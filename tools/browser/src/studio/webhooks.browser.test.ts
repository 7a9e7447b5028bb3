import { eventually } from '@wakil/e2e';
import { Webhook } from 'standardwebhooks';
import { ANA, useInstallation } from './installation';

const { signIn, admin, firstRunLink, company } = useInstallation();

beforeAll(() => admin().ok('POST', '/v1/staff/first-run', { ...ANA, code: firstRunLink().split('#')[1] }));

it('makes a webhook, tests it, and sends the failed test again', async () => {
  let status = 500;
  const url = company.on('/desk', (_, response) => response.writeHead(status).end());
  const studio = await signIn('webhooks');
  await studio.press('New webhook');
  await studio.dialog.fill({ ID: 'desk', URL: url });
  await studio.dialog.choose('Events', 'wakil.run.*');
  await studio.inspect('new-webhook', 'Limit to agents');
  await studio.dialog.press('Save');
  const secret = await studio.page.getByText(/^whsec_/).innerText();
  await studio.dialog.press('Done');

  await studio.go('desk');
  await studio.press('Send a test event');
  await studio.inspect('webhook', 'wakil.config.tested');
  await studio.shows('The receiver answered 500.');
  status = 200;
  await studio.press('Send the failed again (1)');
  await eventually(() => expect(company.requests('/desk')).toHaveLength(2));
  const { body, headers } = company.requests('/desk')[1];
  expect(new Webhook(secret).verify(body, headers as Record<string, string>)).toMatchObject({
    subject: 'webhook/desk',
  });
  await studio.press('Pause');
  await studio.shows('Paused by hand');
  await studio.page.getByRole('cell', { name: 'Delivered' }).waitFor();
});
