// The tutorial's steps up to its rule, with a beginner's mistakes on the way.
import { ANA } from '../studio/installation';
import { Studio } from '../studio/studio';
import type { Reader } from './reader';
import { ANSWER } from './words';

export async function createAccount({ studio, demo, phrases, sees }: Reader) {
  const { general, signIn, agents } = phrases;
  await studio.page.goto(demo.studio);
  await sees(signIn.createFirstAdmin);
  await studio.fill({ [general.name]: ANA.name, [general.email]: ANA.email, [general.password]: 'short' });
  await studio.press(signIn.createAccount);
  await studio.faultOf(general.password);
  await sees(signIn.welcome);
  await studio.fill({ [general.password]: ANA.password });
  await studio.press(signIn.createAccount);
  await sees(agents.liveVersion(1));
}

export async function addSource({ studio, phrases, typed, api, language, sees, picture }: Reader) {
  const { general, sources, test, syncs, search } = phrases;
  await studio.go(general.knowledge);
  await sees(syncs.synced);
  await studio.press(sources.newSource);
  await studio.fill({ [general.name]: typed.source, [general.id]: 'help', URL: `${api}/faq` });
  await studio.press(general.test);
  await sees(`${test.success} · HTTP 200`);
  await studio.press(sources.saveAndSync);
  await studio.page.waitForURL(/knowledge\/help/);
  await sees(syncs.synced);
  await studio.go(general.search);
  await studio.fill({ [search.questionPlaceholder]: typed.question });
  await studio.press(general.search);
  await sees(search.score);
  await sees(ANSWER[language]);
  await picture('source', [
    studio.page.getByRole('link', { name: general.records }),
    studio.button(syncs.now),
    studio.page.getByRole('article').first(),
  ]);
}

export async function storeKey({ studio, demo, phrases: { general, secrets }, sees }: Reader) {
  await studio.go(general.secrets);
  await studio.press(secrets.newSecret);
  await studio.dialog.fill({
    [general.name]: 'SHOP_KEY',
    [general.value]: demo.shopKey,
    [secrets.hosts]: '127.0.0.1',
  });
  await studio.field(secrets.hosts).press('Enter');
  await sees(secrets.valueHint);
  await studio.press(general.save);
  await sees(secrets.notUsed);
}

export async function createAgent({ studio, phrases: { general, agents, actions }, typed, sees }: Reader) {
  await studio.go(general.agents);
  await studio.press(agents.newAgent);
  await studio.dialog.fill({ [general.name]: typed.agent, [general.id]: 'my-shop' });
  await sees(general.create);
  await studio.press(general.create);
  await sees(actions.empty);
}

async function addAction({ studio, phrases, sees }: Reader, name: string, id: string, ...args: string[]) {
  const { general, actions } = phrases;
  await studio.go(general.actions);
  await studio.press(actions.newAction);
  await studio.dialog.fill({ [general.name]: name, [general.id]: id });
  await sees(actions.httpHint);
  await studio.dialog.press(general.add);
  for (const arg of args) {
    await studio.press(phrases.args.addArgument);
    await studio.section(general.arguments).fill({ [general.name]: arg });
  }
}

async function addHeader({ studio, phrases: { request } }: Reader, name: string, value: string) {
  await studio.press(request.addHeader);
  await studio.fill({ [request.headerName]: name, [request.headerValue]: value });
}

/** Saves a draft with a mistake in it, and reads the fault beside the field. */
async function meetFault({ studio, phrases, sees }: Reader, label: string, quoted: string) {
  await studio.press(phrases.agents.saveDraft);
  expect(await studio.faultOf(label)).toContain(quoted);
  await sees(quoted);
}

async function save({ studio, phrases: { agents }, sees }: Reader) {
  await studio.press(agents.saveDraft);
  await studio.page.getByText(agents.unsavedChanges, { exact: true }).waitFor({ state: 'hidden' });
  await sees(agents.draftSaved);
}

export async function addTracking(reader: Reader) {
  const { studio, phrases, typed, api, sees, picture, region } = reader;
  const { general, actions, request, test, conditions } = phrases;
  await addAction(reader, typed.track, 'track_order', 'order_id');
  await studio.fill({ URL: `${api}/tracking/{{args.order_id}}` });
  await meetFault(reader, 'URL', '127.0.0.1');
  await studio.section(request.title).press(actions.allowThisHost);

  await addHeader(reader, 'X-API-Key', '{{secrets.SHOPKEY}}');
  await meetFault(reader, request.headerValue, 'SHOPKEY');
  await studio.fill({ [request.headerValue]: '{{secrets.SHOP_KEY}}' });

  const success = studio.section(request.successConditions);
  await success.press(conditions.checkValue);
  await success.fill({ [general.path]: '$.status', [conditions.comparedWith]: 'ok' });
  await studio.section(general.test).fill({ order_id: 'A1002' });
  await studio.press(general.test);
  await sees(`${test.failed} · HTTP 200`);
  await success.press(general.remove);

  await studio.press(general.test);
  await sees(`${test.success} · HTTP 200`);
  await studio.section(general.test).shows(typed.delivered);
  await save(reader);
  await picture('action', [region(request.title), region(general.test)]);
}

export async function addLogin(reader: Reader) {
  const { studio, phrases, typed, api, sees } = reader;
  const { general, actions, agents, request, context, test } = phrases;
  await addAction(reader, typed.logIn, 'log_in', 'username', 'password');
  await studio.field(phrases.args.sensitive).check();
  await studio.choose(request.method, 'POST');
  await studio.fill({ URL: `${api}/login` });
  await studio.press(context.addField);
  await studio.section(actions.reply).fill({ [context.field]: 'token', [general.path]: '$.access' });
  await studio.section(general.test).fill({ username: 'demo1', password: 'demo1-password' });
  await studio.press(general.test);
  await sees(test.sendQuestion);
  await studio.dialog.press(test.send);
  await sees(`${test.success} · HTTP 200`);

  await studio.go(agents.loginAndContext);
  await studio.toggle(context.title);
  await studio.choose(context.loginAction, typed.logIn);
  await save(reader);
}

export async function addRefund(reader: Reader) {
  const { studio, phrases, typed, api } = reader;
  const { general, request, args } = phrases;
  await addAction(reader, typed.refund, 'refund', 'order_id');
  await studio.section(general.arguments).press(args.rules);
  await studio.fill({ [args.label]: typed.orderLabel });
  await studio.toggle(general.private);
  await studio.choose(request.method, 'POST');
  await studio.fill({ URL: `${api}/refunds` });
  await addHeader(reader, 'Authorization', 'Bearer ');
  // Typed to its end, past the menu that the braces open.
  await studio.field(request.headerValue).pressSequentially('{{context.token}}');
  expect(await studio.field(phrases.confirmation.title).isChecked()).toBe(true);
  await save(reader);
}

export async function addRule(reader: Reader) {
  const { studio, phrases, typed, sees, picture, region } = reader;
  const { general, policy, clauses, conditions, trial } = phrases;
  const lookups = studio.section(policy.lookups);
  await lookups.press(policy.addLookup);
  await lookups.fill({ [policy.lookupName]: 'order' });
  await lookups.choose(general.action, typed.track);
  await lookups.fill({ order_id: '{{args.order_id}}' });
  // The second field of that name is the sample's.
  await region(policy.lookups).getByLabel('order_id').nth(1).fill('A1001');
  await lookups.press(policy.testLookup);
  await region(policy.lookups).locator('textarea', { hasText: 'status' }).waitFor();

  await studio.press(policy.addRule);
  const rule = new Studio(studio.page, region(policy.rules));
  await rule.fill({ [policy.otherwise]: typed.refusal });
  await rule.press(clauses.typeCel);
  await rule.fill({ CEL: "ordr.status == 'x'" });
  await meetFault(reader, 'CEL', 'ordr');
  await rule.fill({ CEL: 'order.status = ' });
  await studio.press(trial.tryIt);
  await sees('==');
  await rule.press(new RegExp(`^${general.remove}`));

  await studio.press(policy.addRule);
  await rule.choose(clauses.field, 'order.status');
  await rule.choose(conditions.comparison, conditions.equals);
  await rule.fill({ [conditions.comparedWith]: typed.delivered, [policy.otherwise]: typed.refusal });
  await studio.press(trial.tryIt);
  await studio.section(trial.title).shows(typed.refusal);
  await save(reader);
  await picture('lookup', [region(policy.lookups)]);
  await picture('rule', [region(policy.rules)]);
}
