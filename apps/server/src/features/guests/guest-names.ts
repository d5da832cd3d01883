import { MAX_NAME_LENGTH } from '@wandplay/protocol'
import { pick } from '@wandplay/rules'
import { isRetired, isTaken } from '../../core/players/names.ts'
import type { Db } from '../../platform/database/database.ts'
import { freeDice } from '../../platform/runtime/dice.ts'

// biome-ignore format: a word list
const MANNERS = [
  'Amber', 'Ashen', 'Bold', 'Brisk', 'Dusky', 'Gilded', 'Hushed', 'Inky', 'Keen', 'Misty',
  'Nimble', 'Quiet', 'Russet', 'Sable', 'Silver', 'Sly', 'Stormy', 'Swift', 'Wily', 'Wry',
]

// biome-ignore format: a word list
const WAND_WOODS = [
  'Alder', 'Ash', 'Aspen', 'Birch', 'Cedar', 'Elder', 'Elm', 'Hazel', 'Holly', 'Juniper',
  'Larch', 'Laurel', 'Linden', 'Maple', 'Myrtle', 'Oak', 'Rowan', 'Thorn', 'Willow', 'Yew',
]

/**
 * The name that a guest gets. One that is an account's has its mark in the name itself, so that it
 * goes wherever the name does, and at the front, where an ellipsis cannot cut it off. One that an
 * administrator has taken away is not given at all.
 */
export async function guestName(db: Db, wanted: string | undefined) {
  if (wanted === undefined || (await isRetired(db, wanted)))
    return `${pick(MANNERS, freeDice)} ${pick(WAND_WOODS, freeDice)}`
  if (!(await isTaken(db, wanted))) return wanted
  return [...`Guest ${wanted}`].slice(0, MAX_NAME_LENGTH).join('').trim()
}
