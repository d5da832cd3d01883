import type { ReactNode } from 'react'

interface TileProps {
  /** The same for all the tiles of one choice. */
  group: string
  className?: string | undefined
  chosen: boolean
  onChoose(): void
  children: ReactNode
}

/** One option among several, shown as a picture or a card that its radio button covers. */
export const Tile = ({ group, className, chosen, onChoose, children }: TileProps) => (
  <label className={className}>
    <input type="radio" name={group} className="covering" checked={chosen} onChange={onChoose} />
    {children}
  </label>
)
