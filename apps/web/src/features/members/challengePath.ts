import { inDiscipline } from '../../data/paths.ts'

/** The host's form, with this account's name filled in. */
export const challengePath = (name: string, discipline: string) =>
  `${inDiscipline('/new', discipline)}?invite=${encodeURIComponent(name)}`
