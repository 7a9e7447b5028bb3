import { randomBytes } from 'node:crypto';
import { useBank } from '../harness/stand-ins/bank';
import { eventually, publish } from '../harness/clients/client';
import { useUpstream } from '../harness/stand-ins/upstream';

const bank = useBank();
const collector = useUpstream(3);

it('follows a private run across Kafka, and holds nothing of its visitor', async () => {
  collector.on('/v1/traces', () => ({}));
  const agentId = await publish(bank.agent());
  const { visitor, logIn, user } = await bank.customer(agentId);
  await logIn();
  const traceId = randomBytes(16).toString('hex');
  await visitor.ok(
    'POST',
    '/v1/runs',
    { agentId, actionId: 'balance' },
    { traceparent: `00-${traceId}-00f067aa0ba902b7-01` },
  );

  const exported = () => collector.requests('/v1/traces').map(({ body }) => body);
  await eventually(() => {
    const spans = exported()
      .flatMap((body) => JSON.parse(body).resourceSpans)
      .flatMap(({ resource, scopeSpans }) =>
        scopeSpans[0].spans
          .filter((span) => span.traceId === traceId)
          .map(
            ({ name }) =>
              `${resource.attributes.find(({ key }) => key === 'service.name').value.stringValue}: ${name}`,
          ),
      );
    expect(spans).toEqual(
      expect.arrayContaining([
        'wakil-action: POST /v1/runs',
        'wakil-action: session.context',
        'wakil-session: session.context',
        'wakil-action: call balance',
        expect.stringMatching(/^wakil-audit: .* wakil.run.completed$/),
      ]),
    );
  });
  expect(exported().join()).not.toMatch(new RegExp(`marker-|${user}`));
});
