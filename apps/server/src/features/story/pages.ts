import { type PartOf, STORY_PAGE_SIZE, type Story } from '@wandplay/protocol'
import type { Db } from '../../platform/database/database.ts'
import { listTables } from '../tables/view.ts'
import { shown } from './shown.ts'
import { ofKind, WAITING, WHOLE } from './stored.ts'
import { readableBy, type Viewer, viewerAt } from './viewer.ts'

/** A place in the story is a time and an id, so it holds even if that entry is removed. */
function earlierThan(place: string) {
  const [time = 0, id = 0] = place.split('.').map(Number)
  const at = new Date(time)
  return { at: { lte: at }, OR: [{ at: { lt: at } }, { id: { lt: id } }] }
}

export async function readStory(
  db: Db,
  viewer: Viewer,
  { before, only }: PartOf<'GET /api/tables/:id/story', 'query'>,
): Promise<Story> {
  // These first, so that one which is ruled on meanwhile is in both readings and not in neither.
  const waiting =
    before || only
      ? []
      : await db.tableNote.findMany({
          where: { ...readableBy(viewer), ...WAITING },
          include: WHOLE,
          orderBy: { id: 'asc' },
        })
  const found = await db.tableNote.findMany({
    where: {
      characterId: null,
      AND: [readableBy(viewer), before ? earlierThan(before) : {}, only ? ofKind('writing') : {}],
    },
    include: WHOLE,
    orderBy: [{ at: 'desc' }, { id: 'desc' }],
    take: STORY_PAGE_SIZE + 1,
  })
  const rows = found.slice(0, STORY_PAGE_SIZE).reverse()
  const [first] = rows
  return {
    entries: rows.map((row) => shown(row, viewer)),
    waiting: waiting
      .filter(({ id }) => !rows.some((row) => row.id === id))
      .map((row) => shown(row, viewer)),
    earlier: first && found.length > rows.length ? `${first.at.getTime()}.${first.id}` : null,
  }
}

/** The stories of a player's tables as they may read them, each from its latest entry back. */
export async function* storiesOf(db: Db, playerId: string) {
  for (const { id: table } of (await listTables(db, playerId)).tables) {
    const viewer = await viewerAt(db, table, playerId)
    let before: string | undefined
    do {
      const { entries, waiting, earlier } = await readStory(db, viewer, { before })
      for (const entry of [...entries, ...waiting].reverse())
        yield JSON.stringify({ table, ...entry })
      before = earlier ?? undefined
    } while (before)
  }
}
