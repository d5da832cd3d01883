import { isDeepStrictEqual } from 'node:util'
import {
  DISCIPLINES,
  type Discipline,
  type Identity,
  isSame,
  type LoanNews,
  type Loans,
  nameKey,
  type Owned,
  type Party,
  type Sheets,
  type Tidings,
} from '@wandplay/rules'
import type { Character } from '../../generated/prisma/client.ts'
import type { Tx } from '../../platform/database/database.ts'
import { asJson } from '../../platform/database/json.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import { charactersAt, type LockedTable, saveSheets } from './locked-table.ts'
import { sheetOf, sheetsOf } from './sheets.ts'

// A borrowed thing lies on its borrower's sheet, with its owner's id and name.

type Lending = Discipline & { loans: Loans<unknown> }

const LENDING = DISCIPLINES.flatMap((each): Lending[] =>
  each.campaign.loans ? [{ ...each, loans: each.campaign.loans }] : [],
)

type Member<Row> = Party<unknown> & { id: string; character: Row }

/** All who have a sheet in a discipline. Most are never looked at, so each is read when it is. */
export const companyIn = <Row extends Character>(characters: Row[], discipline: Discipline) =>
  characters
    .filter((character) => sheetsOf(character)[discipline.id] !== undefined)
    .map((character): Member<Row> => {
      let sheet: unknown
      return {
        character,
        id: character.id,
        name: character.name,
        get sheet() {
          sheet ??= sheetOf(character, discipline)
          return sheet
        },
      }
    })

const mayHaveBorrowed = ({ sheets }: Pick<Character, 'sheets'>) => `${sheets}`.includes('"owner"')

/** These sheets, with each that can hold a loan changed. */
function changing(
  sheets: Sheets,
  change: (loans: Loans<unknown>, sheet: unknown, id: string) => unknown,
) {
  const changed = LENDING.filter(({ id }) => sheets[id] !== undefined).map(
    ({ id, campaign, loans }) => [id, change(loans, campaign.sheet.parse(sheets[id]), id)],
  )
  return { ...sheets, ...Object.fromEntries(changed) } as Sheets
}

export const unborrowed = (sheets: Sheets) =>
  changing(sheets, (loans, sheet) => loans.unborrowed(sheet))

const keyOf = ({ owner, title }: Owned) => `${nameKey(owner.name)}\n${title}`

/**
 * Those who come from a file, less what they have borrowed that is at the table already, with its
 * owner or with a borrower. An owner who comes with them is another character, with things of their own.
 */
export function undoubled<Draft extends { name: string; sheets: string }>(
  drafts: Draft[],
  characters: Character[],
): (Draft & { doubled?: boolean })[] {
  if (!drafts.some(mayHaveBorrowed)) return drafts
  const things = LENDING.flatMap((each) => companyIn(characters, each).flatMap(each.loans.owned))
  const here = new Set(things.map(keyOf))
  const coming = new Set(drafts.map(({ name }) => nameKey(name)))
  return drafts.map((draft) => {
    if (!mayHaveBorrowed(draft)) return draft
    let doubled = false
    const sheets = changing(JSON.parse(draft.sheets), (loans, sheet) =>
      loans.unborrowed(sheet, (thing) => {
        const drops = here.has(keyOf(thing)) && !coming.has(nameKey(thing.owner.name))
        doubled ||= drops
        return drops
      }),
    )
    return { ...draft, sheets: JSON.stringify(sheets), doubled }
  })
}

/** For a file: an id means nothing at another table. */
export const byNameAlone = (sheets: Sheets) =>
  changing(sheets, (loans, sheet) => loans.withOwners(sheet, ({ name }) => ({ name })))

/** An owner whose name the game master has typed over is someone else. */
export const asRetyped = (sheets: Sheets, before: Sheets) =>
  changing(sheets, (loans, sheet, id) => {
    const names = new Map<string | undefined, string>()
    changing({ [id]: before[id] }, (_, old) =>
      loans.withOwners(old, (owner) => {
        names.set(owner.id, owner.name)
        return owner
      }),
    )
    return loans.withOwners(sheet, (owner) =>
      names.get(owner.id) === owner.name ? owner : { name: owner.name },
    )
  })

/**
 * Gives each owner who is known only by name their id, and each who has an id their name of today.
 * Of namesakes, those who have just come together mean each other. Gives the characters afterwards.
 */
export async function tieLoans(tx: Tx, tableId: string, newcomers: string[] = []) {
  const characters = await charactersAt(tx, tableId)
  if (!characters.some(mayHaveBorrowed)) return characters
  for (const discipline of LENDING) {
    const company = companyIn(characters, discipline)
    const identify = (owner: Identity, holder: string): Identity => {
      if (owner.id) return company.find(({ id }) => id === owner.id) ?? owner
      const named = company.filter((each) => isSame(owner, each) && each.id !== holder)
      const fellows = named.filter(({ id }) => newcomers.includes(id) && newcomers.includes(holder))
      const [only, another] = fellows.length > 0 ? fellows : named
      return only && !another ? only : owner
    }
    for (const holder of company.filter(({ character }) => mayHaveBorrowed(character))) {
      const sheet = discipline.loans.withOwners(holder.sheet, (owner) => identify(owner, holder.id))
      if (!isDeepStrictEqual(sheet, holder.sheet))
        await saveSheets(tx, holder.character, { [discipline.id]: sheet })
    }
  }
  return charactersAt(tx, tableId)
}

export interface LoanNote extends Tidings {
  kind: LoanNews
  discipline: string
  holder: string
}

/** Only what passes within the party is told to the party. */
export async function tellOfLoans(tx: Tx, characters: Character[], at: Date, news: LoanNote[]) {
  const party = characters.filter(({ npc }) => !npc)
  const data = news.flatMap(({ kind, discipline, holder, facts, owners }) => {
    const character = characters.find(({ id }) => id === holder)
    if (!character) return []
    const { tableId, name, npc, playerId } = character
    const secret = npc || owners.some((owner) => !party.some(({ id }) => id === owner.id))
    // A borrower knows when a loan is due, but not that a hidden lender has died.
    const readerId = secret && kind === 'lapse' ? playerId : null
    return { tableId, at, content: asJson({ kind, discipline, name, facts }), secret, readerId }
  })
  await tx.tableNote.createMany({ data })
}

/**
 * Carries a death over to those who had borrowed from the dead. One who is `fighting` must wait for
 * the encounter's end, which would write the loan back.
 */
export async function markBereaved(
  tx: Tx,
  tableId: string,
  at: Date,
  fighting = (_id: string) => false,
) {
  const characters = await tieLoans(tx, tableId)
  const news: LoanNote[] = []
  for (const discipline of LENDING) {
    const company = companyIn(characters, discipline)
    for (const each of company) {
      if (!mayHaveBorrowed(each.character) || fighting(each.id)) continue
      const loss = discipline.loans.bereave(each.sheet, company)
      if (!loss) continue
      await saveSheets(tx, each.character, { [discipline.id]: loss.sheet })
      news.push({ ...loss, kind: 'bereavement', discipline: discipline.id, holder: each.id })
    }
  }
  await tellOfLoans(tx, characters, at, news)
}

/** Sends home what a character has borrowed, before they are removed. */
export async function recallLoans(locked: LockedTable, leaver: Character) {
  const { tx, table } = locked
  if (!mayHaveBorrowed(leaver)) return
  for (const discipline of LENDING) {
    let held = sheetOf(leaver, discipline)
    for (const owner of companyIn(table.characters, discipline)) {
      const recalled = owner.id === leaver.id ? null : discipline.loans.recall(owner, held)
      if (!recalled) continue
      if ('refusal' in recalled) throw new Refusal('table.refused', recalled.refusal)
      await saveSheets(tx, locked.idleCharacter(owner.id), { [discipline.id]: recalled.sheet })
      // Or each of several namesakes would get one.
      held = discipline.loans.withOwners(held, (each) => (isSame(each, owner) ? null : each))
      const { name, npc } = owner.character
      const { facts } = recalled
      await locked.note(
        { kind: 'homecoming', discipline: discipline.id, name, facts },
        npc || leaver.npc,
      )
    }
  }
}
