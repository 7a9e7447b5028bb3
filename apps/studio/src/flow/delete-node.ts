import type { Flow } from '@wakil/contracts';
import { askIfUsed } from '../draft/ask-if-used';
import { usersOfNode } from '../draft/dependents';
import type { Leaf } from '../forms/field';
import { removeNode } from './edit-flow';

export const deleteNode = (field: Leaf<Flow>, flow: Flow, id: string): void =>
  askIfUsed(id, usersOfNode(flow, id), () => field.set(removeNode(flow, id)));
