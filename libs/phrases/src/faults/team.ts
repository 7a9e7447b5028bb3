export const TEAM_FAULTS = {
  'team.closed_route': 'This is shared by all teams, so it is closed to a member of one.',
  'team.not_yours': ({ teams }: { teams: readonly string[] }) =>
    `must be one of your teams: ${teams.join(', ')}`,
  'team.id_taken': 'is taken outside your teams; choose another',
  'team.id_has_history':
    'was that of a deleted agent outside this team, and the log still knows it; choose another',
  'team.limited_key': 'cannot be changed by a key that is limited to some agents',
  'team.admin_member': 'an admin cannot be in a team, since they could take themselves out of it',
  'team.other_secret': ({ name }: { name: string }) =>
    `the secret ${name} is not in the same team; move it to this one, or use another`,
  'team.other_source': ({ id }: { id: string }) =>
    `the source "${id}" is not in the same team; move it to this one, or use another`,
  'team.still_used': ({ users }: { users: readonly string[] }) =>
    `cannot change while its team uses it in: ${users.join(', ')}. Take it out of those first, and publish the agents`,
};
