import { type Agent, type FaultText, type Mock, type TestFile, under } from '@wakil/contracts';

const faultIf = (isWrong: boolean, path: string, message: string) => (isWrong ? [{ path, message }] : []);

/** What would make a test meaningless. Without its agent, the actions' ids go unchecked. */
export function testFaults({ mocks, conversations }: TestFile, agent?: Agent): FaultText[] {
  const unknown = (path: string, named: Pick<Mock, 'action'>[] = []) =>
    named.flatMap(({ action }, index) =>
      faultIf(
        !!agent && !agent.actions?.some(({ id }) => id === action),
        `${path}[${index}].action`,
        `the agent has no action "${action}"`,
      ),
    );
  return [
    ...unknown('mocks', mocks),
    ...conversations.flatMap(({ mocks, steps }, index) =>
      under(`conversations[${index}]`, [
        ...unknown('mocks', mocks),
        ...faultIf(
          !steps.some(
            (step) =>
              (step.runs ?? step.replyContains ?? step.replyLacks ?? step.choices ?? step.handoff) !==
              undefined,
          ),
          'steps',
          'check nothing; give one of them runs, replyContains, replyLacks, choices or handoff',
        ),
        ...steps.flatMap(({ say, confirm, logIn, approve, settle, runs, mocks: own }, place) => [
          ...faultIf(
            [say, confirm, logIn, approve, settle].filter((deed) => deed !== undefined).length !== 1,
            `steps[${place}]`,
            'must have exactly one of say, confirm, logIn, approve and settle',
          ),
          ...unknown(`steps[${place}].runs`, runs),
          ...unknown(`steps[${place}].mocks`, own),
        ]),
      ]),
    ),
  ];
}
