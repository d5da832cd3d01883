import { range, scatter } from '../drawing/geometry.ts'
import { arch, WALL_FOOT } from './plan.ts'

const SHELVES = [-86, -124, -162, -200, -238]
const BINDINGS = ['#4a2636', '#2a3a3e', '#4c3a2c', '#322c4c', '#3c2430']

/** One shelf's books, with a gap here and there. */
function booksOn(shelf: number, seed: number) {
  const books = []
  for (let x = -78; x < 68; ) {
    const luck = (salt: number) => scatter(seed + shelf * 0.37 + x * 1.3 + salt)
    const width = 6 + Math.floor(luck(1) * 6)
    const height = 19 + Math.floor(luck(2) * 12)
    if (luck(3) > 0.1) {
      books.push({
        binding: Math.floor(luck(4) * BINDINGS.length),
        spine: `M${x} ${shelf}v${-height}h${width}v${height}Z`,
        tooling:
          luck(5) > 0.4
            ? `M${x + 1} ${shelf - height + 5}h${width - 2}m0 ${height - 10}h${2 - width}`
            : '',
      })
    }
    x += width + 1
  }
  return books
}

/** An alcove of books, kept dim so that a figure stands out against it. */
export function BookBay({ seed }: { seed: number }) {
  const books = SHELVES.flatMap((shelf) => booksOn(shelf, seed))
  return (
    <>
      <path d={arch(96, WALL_FOOT, -238)} fill="#3a3049" stroke="#171221" strokeWidth="2" />
      <path d={arch(88, WALL_FOOT, -238)} fill="#2b1e25" />
      <path d={arch(80, -84, -238)} fill="#130e19" />
      {BINDINGS.map((fill, binding) => (
        <path
          key={fill}
          fill={fill}
          d={books.flatMap((book) => (book.binding === binding ? book.spine : [])).join('')}
        />
      ))}
      <path d={books.map((book) => book.tooling).join('')} stroke="#a07f45" opacity=".5" />
      <path
        d={`${SHELVES.map((y) => `M-80 ${y}h160v5h-160Z`).join('')}M-74-276h148v5h-148Z`}
        fill="#3d2a29"
      />
      <path
        d={range(3)
          .map((door) => `M${door * 54 - 77} -76h46v24h-46Z`)
          .join('')}
        fill="#221820"
        stroke="#3d2a29"
      />
      <g fill="none" stroke="#7b6036" strokeWidth="1.5" transform="translate(0 -303)">
        <circle r="17" />
        <ellipse rx="21" ry="6" transform="rotate(-24)" />
        <ellipse rx="7" ry="17" transform="rotate(-24)" />
        <path d="M0 17V26M-10 26H10" strokeWidth="3" />
        <circle r="3" fill="#7b6036" />
      </g>
      <path d="M-46-276c-8-6-5-14 1-17v-8h6v8c6 3 9 11 1 17Z" fill="#2f5650" />
      <path d="M30-276v-6h26v6ZM33-283v-5h21v5Z" fill="#4a2636" />
    </>
  )
}
