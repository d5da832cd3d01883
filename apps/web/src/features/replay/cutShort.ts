import type { View } from '@wandplay/protocol'

/** A finished duel as it stood after its first `shown` rounds. Nobody is awaited in a replay. */
export function cutShort<V extends View>(view: V, shown: number): V {
  if (shown >= view.rounds.length) return view
  const rounds = view.rounds.slice(0, shown)
  const { table } = view
  return {
    ...view,
    rounds,
    table: table && { ...table, rulings: table.rulings.filter(({ round }) => round <= shown) },
    round: view.rounds[shown]?.round ?? view.round,
    scene: rounds.at(-1)?.scene ?? view.opening,
    result: null,
  }
}
