import type { Named } from '../wording';

export const FLOW_FAULTS = {
  'flow.action_missing': ({ id }: { id: string }) => `there is no action "${id}"`,
  'flow.session_action': ({ id }: { id: string }) =>
    `"${id}" runs only through the session service; use a login or a logout node`,
  'flow.unknown_arg': ({ id, names }: { id: string; names: readonly string[] }) =>
    `"${id}" takes: ${names.join(', ') || 'nothing'}`,
  'flow.live_source': ({ id }: { id: string }) => `"${id}" is live; give it a knowledge action, and use that`,
  'flow.login_without_action': (_: object, named: Named) =>
    `a login node needs ${named('context.loginAction')} or ${named('context.oauth')}`,
  'flow.greeting_unused': 'is for an agent with no flow; start the flow with a message node',
  'flow.handoff_unused': (_: object, named: Named) =>
    `is for an agent with no flow; link an assistant's ${named('onHandoff')} to a handoff node`,
  'flow.not_search_node': ({ id }: { id: string }) => `"${id}" must be a search node`,
  'flow.not_search_or_action_node': ({ id }: { id: string }) => `"${id}" must be a search or an action node`,
  'flow.choice_repeated': 'is the same as an earlier one',
  'flow.variable_in_instructions':
    'cannot hold a variable, which would then instruct the model; put it in the input',
  'flow.unknown_visitor_variable': 'the visitor has only {{visitor.loggedIn}}',
  'flow.context_not_visible': ({ variable }: { variable: string }, named: Named) =>
    `{{${variable}}} is not among the fields in ${named('context.visible')}`,
  'flow.variable_without_node': ({ variable, id }: { variable: string; id: string }) =>
    `{{${variable}}}: there is no node "${id}"`,
  'flow.unknown_output': ({
    variable,
    id,
    outputs,
  }: {
    variable: string;
    id: string;
    outputs: readonly string[];
  }) => `{{${variable}}}: the outputs of "${id}" are: ${outputs.join(', ') || 'none'}`,
  'flow.variable_not_set': ({ variable }: { variable: string }) =>
    `{{${variable}}} is not set on every path to this node`,
  'flow.branch_needs': ({ fields }: { fields: readonly string[] }, named: Named) =>
    `needs ${fields.map(named).join(' or ')}; without them use ${named('next')}`,
  'flow.bad_bound': 'must be a number or a text',
  'flow.bad_pattern': "must be a regular expression in RE2's syntax",
  'flow.unreadable_bound': 'must be a number, or for a date a day like 2027-01-31, today or "in 30 days"',
  'flow.bounds_crossed': (_: object, named: Named) => `is below ${named('min')}, so no answer would be taken`,
  'flow.unfit_label': (_: object, named: Named) =>
    `a label of ${named('choicesFrom')} is blank, or holds an object; check the names of its members`,
  'flow.needs_expects': ({ kinds }: { kinds: string[] }) =>
    `is only for a question that expects ${kinds.join(' or ')}`,
  'flow.bad_region': "must be a country's code of two capital letters, like ID",
  'flow.choice_needs_next': (_: object, named: Named) =>
    `needs its own ${named('next')}, since the question's is for the items of its list`,
  'flow.list_and_expects': 'a question takes either an item of its list or a typed value',
  'flow.no_image_hosts': (_: object, named: Named) =>
    `pictures come only from the agent's ${named('imageHosts')}, and it has none`,
  'flow.one_condition': (_: object, named: Named) =>
    `give either ${named('when')}, or ${named('value')} with test`,
  'flow.cannot_be_taken': ({ id }: { id: string }, named: Named) =>
    `"${id}" must be a question with choices, a pattern or ${named('expects')}, and not a secret one`,
  'flow.not_a_list': (_: object, named: Named) => `what ${named('choicesFrom')} names is not a list`,
  'flow.not_comparable': ({ name }: { name: string }) => `${name} cannot be tested on this value`,
  'flow.node_missing': ({ id }: { id: string }) => `there is no node "${id}"`,
  'flow.node_id_repeated': ({ id }: { id: string }) => `"${id}" is already another node's id`,
  'flow.node_unreached': 'no path from the start leads to this node, so it never runs',
  'flow.node_id_reserved': 'is reserved; choose another',
  'flow.endless_loop': 'is in a loop that never waits; put a question in it',
};
