// Checks what Wakil sends to LINE and WhatsApp, and what the stand-ins send back, against the makers' descriptions.
import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { runCommand } from '@wakil/cluster';
import { StartupError } from '@wakil/settings';
import { load } from 'js-yaml';
import { type Correction, WHATSAPP_CORRECTIONS } from './channels/corrections';
import { Description, type Document, jsonOf } from './channels/description';
import { exampleFault } from './channels/examples';
import { requestSamples, type Sample, webhookSamples } from './channels/samples';
import { trafficOf } from './channels/traffic';

let failures = 0;

async function readDocument(path: string): Promise<Document> {
  const file = join(resolve(process.env.INIT_CWD ?? '', process.argv[2] ?? ''), path);
  const text = await readFile(file, 'utf8').catch(() => undefined);
  if (!text)
    throw new StartupError(`Name a folder that holds ${path}: npm run evaluate:channels -- <folder>`);
  return load(text) as Document;
}

function faultsIn(document: Document, samples: Sample[], corrections: Correction[] = []): string[] {
  const schemas = structuredClone(document.components.schemas);
  for (const { apply } of corrections) apply(schemas);
  const description = new Description(schemas);
  return samples.flatMap(({ kind, schema, value }) => {
    const fault = schema ? description.fault(schema, value) : 'is not described';
    return fault ? `${kind} ${fault}: ${JSON.stringify(value).slice(0, 300)}` : [];
  });
}

function report(title: string, samples: Sample[], faults: string[]): void {
  const kinds = [...new Set(samples.map(({ kind }) => kind))];
  const counts = kinds.map((kind) => `${samples.filter((sample) => sample.kind === kind).length} ${kind}s`);
  console.log(`${title}: ${counts.join(', ')}; ${faults.length} mismatches`);
  for (const fault of faults.slice(0, 10)) console.log(`  ${fault}`);
  failures += faults.length;
}

async function checkLine(): Promise<void> {
  const api = await readDocument('openapi/line-messaging-3.0.yaml');
  const hooks = await readDocument('channels/line-webhook.yaml');
  const traffic = await trafficOf('line');
  const requests = requestSamples(api, traffic);
  const webhooks = webhookSamples(jsonOf(hooks.paths['/callback']?.post?.requestBody)?.schema, traffic);
  report(
    'LINE',
    [...requests, ...webhooks],
    [...traffic.violations, ...faultsIn(api, requests), ...faultsIn(hooks, webhooks)],
  );
}

async function checkWhatsApp(): Promise<void> {
  const api = await readDocument('channels/whatsapp-cloud-api-v23.yaml');
  const { schema, examples = {} } = jsonOf(api.paths['/whatsapp/webhooks']?.post?.requestBody) ?? {};
  const traffic = await trafficOf('whatsapp');
  const samples = [...requestSamples(api, traffic), ...webhookSamples(schema, traffic)];
  report('WhatsApp', samples, [...traffic.violations, ...faultsIn(api, samples, WHATSAPP_CORRECTIONS)]);

  console.log("Corrections to Meta's description, each with the mismatches that it takes away:");
  for (const correction of WHATSAPP_CORRECTIONS) {
    const { length } = faultsIn(
      api,
      samples,
      WHATSAPP_CORRECTIONS.filter((other) => other !== correction),
    );
    console.log(`${String(length).padStart(7)}  ${correction.says}`);
    if (length === 0) failures++;
  }

  const own = Object.values(examples).map(({ value }): Sample => ({ kind: 'webhook', schema, value }));
  report(
    "Meta's examples, as Wakil reads them",
    own,
    Object.entries(examples).flatMap(([name, { value }]) => exampleFault(name, value) ?? []),
  );
  const failing = [[], WHATSAPP_CORRECTIONS].map((corrections) => faultsIn(api, own, corrections).length);
  console.log(`  ${failing[0]} of them fail Meta's own schema, and ${failing[1]} fail the corrected one.`);
}

await runCommand(async () => {
  await checkLine();
  await checkWhatsApp();
  if (failures > 0) throw new StartupError('Something does not match, or a correction is not needed.');
});
