import { type Logger, pino } from 'pino'
import type { Settings } from './settings.ts'

export type Log = Logger

// A database error carries the row that it failed on, which may hold a locked move.
const publicPartsOf = (error: NodeJS.ErrnoException) => ({
  type: error.name,
  code: error.code,
  message: error.message,
  stack: error.stack,
})

export const createLog = (settings: Settings): Log =>
  pino({ level: settings.WANDPLAY_LOG, serializers: { err: publicPartsOf } }, process.stderr)
