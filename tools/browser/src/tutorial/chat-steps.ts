// The tutorial's steps from its flow to the log.
import { CATALOGUES } from '@wakil/phrases';
import { Chat } from '../chat';
import type { Reader } from './reader';
import { ANSWER } from './words';

export async function drawFlow({ studio, phrases, typed, sees, picture }: Reader) {
  const { general, agents, flow, nodeFields: fields, nodeTypes } = phrases;
  const node = (id: string) => studio.page.locator(`.react-flow__node[data-id="${id}"]`);
  async function add({ name, hint }: { name: string; hint: string }, id: string) {
    await studio.press(flow.addNode);
    await sees(hint);
    await studio.page.getByRole('menuitem', { name: `${name} ${hint}` }).click();
    await node(id).and(studio.page.locator('.selected')).waitFor();
    await sees(flow.whereItLeads);
  }
  await studio.go(agents.flowAndPreview);
  await sees(flow.empty);
  await studio.press(flow.newFlow);
  await studio.fill({ [fields.text]: typed.greeting });
  await studio.press(fields.choices);
  await studio.fill({ [fields.label]: typed.choice });

  await add(nodeTypes.question, 'question2');
  await studio.fill({ [fields.text]: typed.whichOrder });
  await add(nodeTypes.action, 'action');
  await studio.choose(fields.action, typed.refund);
  await studio.fill({ order_id: '{{question2.text}}' });
  await add(nodeTypes.message, 'message');
  await studio.fill({ [fields.text]: typed.thanks });
  await studio.choose(fields.next, 'question');

  await add(nodeTypes.search, 'search');
  await studio.choose(fields.sources, typed.source);
  await studio.fill({ [fields.query]: '{{question.text}}' });
  await add(nodeTypes.answer, 'answer');
  await studio.fill({ [fields.input]: '{{question.text}}' });
  await studio.choose(fields.next, 'question');

  await studio.press(flow.showEverything);
  await node('question').click();
  await studio.choose(typed.choice, 'question2');
  await studio.choose(fields.onOther, 'search');
  await studio.press(flow.tidyUp);
  await sees(general.edit);
  await picture('flow', [studio.page.locator('.react-flow__node, .react-flow__edge')]);
}

export async function preview({ studio, phrases, typed, language, sees }: Reader) {
  const { widget, server } = CATALOGUES[language];
  async function say(text: string) {
    await studio.page.locator('[role=log][aria-busy=false]').waitFor();
    await studio.fill({ [widget.message]: text });
    await studio.field(widget.message).press('Enter');
  }
  await studio.tab(phrases.general.preview);
  await studio.press(phrases.preview.startPreview);
  await say(typed.question);
  await sees(ANSWER[language]);
  await studio.press(typed.choice);
  await studio.page.getByRole('log').getByText(typed.whichOrder).waitFor();
  await say('A1002');
  await studio.fill({ [widget.username]: 'demo1', [widget.password]: 'demo1-password' });
  await studio.field(widget.password).press('Enter');
  await sees(typed.orderLabel);
  await studio.press(server.confirmation.confirm);
  await studio.page.getByRole('log').getByText(typed.thanks).waitFor();
  await sees(phrases.preview.onlySimulated(typed.refund));
}

export async function publish({ studio, phrases: { general, agents, embed, versions }, site, sees }: Reader) {
  await studio.go(agents.embed);
  await studio.toggle(embed.letVisitorsChat);
  await studio.fill({ [embed.allowedOrigins]: site });
  await studio.field(embed.allowedOrigins).press('Enter');
  await sees(embed.snippetHint);
  await studio.press(general.publish);
  await sees(versions.publishHint);
  await studio.dialog.press(general.publish);
  await sees(agents.liveVersion(1));
}

export async function chatAsVisitor({ studio, typed, site, language, sees, picture }: Reader) {
  const { widget, server } = CATALOGUES[language];
  const page = await studio.page.context().newPage();
  await page.setViewportSize({ width: 1280, height: 820 });
  await page.goto(`${site}${typed.site}?agent=my-shop`);
  const chat = await new Chat(page).open();
  await chat.say(typed.question);
  await chat.shows(ANSWER[language]);
  await chat.press(typed.choice);
  await chat.say('A1001');
  await sees(widget.private, page);
  await chat.logIn('demo1', 'demo1-password', widget);
  await sees(typed.refusal, page);
  await chat.settled();
  await chat.say('A1002');
  await sees(server.confirmation.confirm, page);
  await picture('chat', [chat.panel], 0);
  await chat.press(server.confirmation.confirm);
  await sees(typed.thanks, page);
  await page.close();
}

export async function readLog({
  studio,
  phrases: { general, runs, checks },
  typed,
  sees,
  picture,
  region,
}: Reader) {
  const refund = (status: string) =>
    studio.page
      .getByRole('row')
      .filter({ hasText: status })
      .getByRole('link', { name: typed.refund })
      .first();
  await studio.go(general.runs);
  await refund(runs.completed).waitFor();
  await sees(runs.refusedByRule);
  await refund(runs.refusedByRule).click();
  await studio.section(checks.title).shows('order.status');
  await studio.section(general.conversation).shows(typed.thanks);
  await sees(runs.timeline);
  await picture('log', [
    studio.page.getByRole('heading', { level: 1 }),
    region(runs.details),
    region(checks.title),
  ]);
}

export async function createKey({
  studio,
  phrases: { general, keys, roles },
  sees,
}: Reader): Promise<string> {
  await studio.go(general.keys);
  await studio.press(keys.newKey);
  await studio.dialog.fill({ [general.name]: 'tutorial' });
  await studio.dialog.choose(general.role, roles.admin);
  await studio.dialog.press(general.create);
  await sees(keys.copyNow);
  return /wk_[\w-]+/.exec(await studio.page.getByRole('dialog').innerText())?.[0] ?? '';
}
