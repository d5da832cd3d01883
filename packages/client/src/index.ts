export { WandplayError } from './error.ts'
export type { FollowedMatch, MatchSnapshot } from './followed-match.ts'
export { Wandplay } from './wandplay.ts'
export type { Notebook } from './witness.ts'
