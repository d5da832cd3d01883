import type { Table } from './report.ts'
import type { Setting, Subject, SubjectName } from './subject.ts'

export const SIZES = ['duels', 'seconds', 'players', 'spectators', 'history'] as const
export type Size = (typeof SIZES)[number]
export type ServerName = Exclude<SubjectName, 'floor'>

export interface Run<Used extends Size> {
  sizes: Record<Used, number>
  /** Those that were asked for, among those that the measure can use. */
  servers: ServerName[]
  /** Runs a task on a newly started subject. A variant tells apart several runs on one. */
  on<T>(
    name: SubjectName,
    task: (subject: Subject) => Promise<T>,
    setting?: Omit<Setting, 'profile'> & { variant?: string },
  ): Promise<T>
}

export interface Measure<Used extends Size = never> {
  about: string
  /** At full size. */
  sizes: Record<Used, number>
  /** Set if it cannot use the embedded database. */
  needsPostgres?: true
  take(run: Run<Used>): Promise<Table>
}
