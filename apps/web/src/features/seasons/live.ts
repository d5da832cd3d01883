import type { Source } from '@wandplay/client'

/** Every rated result changes a season's table, so a page reads it again at most this often. */
export const LIVE: { live: Source[]; pace: number } = { live: ['seasons'], pace: 3000 }
