/** Something worth telling a player. It is sent as the socket event of its kind. */
export type Notice =
  { kind: 'challenged'; match: string } | { kind: 'called'; tournament: string; match: string }
