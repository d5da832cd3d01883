import * as z from 'zod'

/** Every code that the server refuses with, and its HTTP status. */
export const ERROR_STATUSES = {
  'account.banned': 403,
  'account.cannot_be_bot': 409,
  'account.cannot_merge': 409,
  'account.fixed_name': 403,
  'account.name_taken': 409,
  'account.required': 403,
  'admin.required': 403,
  'analysis.rated': 403,
  'analysis.solving': 409,
  'analysis.unsolved': 422,
  'auth.bad_token': 401,
  'auth.foreign_origin': 403,
  'auth.required': 401,
  'auth.sign_in_required': 403,
  'auth.wrong_credentials': 401,
  'character.not_found': 404,
  'character.not_yours': 403,
  'character.taken': 409,
  'chat.closed': 403,
  'chat.no_line': 404,
  'chat.off': 403,
  'chat.silenced': 403,
  'forge.full': 409,
  'forge.no_offer': 404,
  'forge.not_yours': 403,
  'forge.refused': 409,
  'kit.none': 404,
  'kit.not_yours': 403,
  'limit.blocks': 409,
  'limit.matches': 429,
  'limit.rate': 429,
  'limit.sockets': 429,
  'limit.tokens': 409,
  'limit.watching': 409,
  'match.already_seated': 409,
  'match.already_void': 409,
  'match.begun': 409,
  'match.full': 409,
  'match.not_found': 404,
  'match.not_invited': 403,
  'match.not_over': 409,
  'match.not_rated': 409,
  'match.not_seated': 403,
  'match.not_started': 409,
  'match.out': 409,
  'match.over': 409,
  'match.paused': 409,
  'match.set_aside': 409,
  'move.already_locked': 409,
  'move.invalid': 400,
  'move.not_your_turn': 409,
  'move.too_late': 409,
  'move.wrong_round': 409,
  'player.blocked': 403,
  'player.not_found': 404,
  'queue.apart': 409,
  'queue.busy': 409,
  'queue.other_player': 409,
  'queue.too_late': 409,
  'queue.wait': 409,
  'push.unknown_service': 400,
  'report.dismissed': 409,
  'request.invalid': 400,
  'request.not_found': 404,
  'request.not_json': 415,
  'request.too_deep': 400,
  'request.too_large': 413,
  'ruling.invalid': 409,
  'ruling.not_referee': 403,
  'ruling.overtaken': 409,
  'season.not_found': 404,
  'season.overlaps': 409,
  'season.refused': 409,
  'server.fault': 500,
  'server.unavailable': 503,
  'table.busy': 409,
  'table.full': 409,
  'table.not_found': 404,
  'table.refused': 409,
  'token.not_found': 404,
  'tournament.cannot_run': 409,
  'tournament.not_found': 404,
  'tournament.not_organiser': 403,
  'tournament.refused': 409,
} as const

export type ErrorCode = keyof typeof ERROR_STATUSES

export const problemSchema = z.object({
  code: z
    .enum(Object.keys(ERROR_STATUSES) as ErrorCode[])
    .describe('`area.cause`. A later version may add more.'),
  message: z.string(),
  plain: z
    .string()
    .optional()
    .describe('The same in a player’s words, present when `message` is worded for a programmer.'),
  retryable: z
    .literal(true)
    .optional()
    .describe('Present when the same request may succeed later.'),
})
export type Problem = z.infer<typeof problemSchema>

export const errorSchema = z.object({ error: problemSchema })
