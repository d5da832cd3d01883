import type { Caster, Duel } from './duel.ts'
import type { Scene } from './scene.ts'

// A veiled duelist's kind is the game master's. Memorium goes by kinds, so each such seat has a
// stand-in for one, in the scene and in what a caster remembers. No real kind has a capital.
const standIn = (seat: number) => `Veiled ${seat + 1}`

export const withKindsVeiled = (scene: Scene, { duelists }: Duel): Scene => ({
  ...scene,
  duelists: scene.duelists.map((figure, seat) =>
    duelists[seat]?.veiled ? { ...figure, kind: standIn(seat), humanoid: null } : figure,
  ),
})

export const withMemoriesVeiled = (caster: Caster, { duelists }: Duel): Caster => ({
  ...caster,
  memories: caster.memories.flatMap((memory) => {
    const kinds = duelists.flatMap(({ kind, veiled }, seat) =>
      kind === memory.kind ? [veiled ? standIn(seat) : kind] : [],
    )
    return [...new Set(kinds)].map((kind) => ({ ...memory, kind }))
  }),
})
