import { type Kit, MEMORIUM } from '@wandplay/rules/incantation'
import { castsIn, type View } from './npc.ts'

/** Says these in turn, passing over any that it cannot. */
const inTurn = (name: string, kit: Kit, phrases: readonly string[]) => ({
  name,
  kit,
  strategy: {
    choose(view: View) {
      const from = (view.round - 1) % phrases.length
      const sayable = [...phrases.slice(from), ...phrases, MEMORIUM].flatMap((words) =>
        castsIn(view).filter((cast) => cast.words === words),
      )
      return sayable[0] ?? view.choices[0]
    },
  },
})

/** Scripts bred against the practice opponent only ward, so these two do better against the search. */
export const WRITTEN_SCRIPTS = [
  inTurn('the snare, then Memorium for ever', { wands: ['snare', 'barrow'] }, [
    'Serpico Tex Diminius',
    MEMORIUM,
    MEMORIUM,
  ]),
  inTurn('nine spells of `yoke` and `barrow`, in mixed shapes', { wands: ['yoke', 'barrow'] }, [
    'Territuri Oba',
    'Territuri Diminius',
    'Sanguinus Terrae Diminius',
    'Territuri',
    'Territuri Oba Diminius',
    'Sanguinus Terrae',
    'Terraemotus Diminius',
    'Oboedia Tuti Diminius',
    'Terraemotus Sangu',
  ]),
]
