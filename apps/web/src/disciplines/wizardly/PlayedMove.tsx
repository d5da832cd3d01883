import { movesOf, type Pick } from '@wandplay/rules/wizardly'
import { MoveName } from './moves/MoveName.tsx'

export function PlayedMove({ move }: { move: Pick }) {
  const [first, second] = movesOf(move)
  return (
    <span>
      <MoveName move={first} />
      {second && (
        <>
          , <MoveName move={second} />
        </>
      )}
    </span>
  )
}
