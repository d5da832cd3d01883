import type { StoredKit } from '@wandplay/protocol'
import type { Kit } from '@wandplay/rules/incantation'
import * as kits from '../../../data/useKit.ts'

export const useKit = () => kits.useKit<Kit>('incantation')
export const keepKit = (kit: StoredKit<Kit>) => kits.keepKit('incantation', kit)

export const IDENTIFIED =
  'A finished duel identifies the wands in it: its record shows everyone what they hid.'

/** Adds or removes a choice. One too many pushes the oldest out. */
export const toggled = <T>(chosen: readonly T[], choice: T, most: number) =>
  chosen.includes(choice)
    ? chosen.filter((each) => each !== choice)
    : [...chosen, choice].slice(-most)
