import type { Agent } from '@wakil/contracts';
import { differences } from './differences';

const orderOf = ({ actions = [] }: Agent) => actions.map(({ id }) => id).join();

/** A model is offered the actions in their order, so that counts too. */
export const isSameAgent = (one: Agent, other: Agent): boolean =>
  orderOf(one) === orderOf(other) && !differences(one, other).length;
