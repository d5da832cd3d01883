import { type Dice, sumOf } from './dice.ts'
import { quote } from './schema.ts'

export const MAX_NOTATION_LENGTH = 100
export const MAX_DICE = 100
export const MAX_SIDES = 1000
const MAX_NUMBER = 1_000_000
const MAX_FACTOR = 1000

/** Dice of one kind, such as the `4d6kh3` of `4d6kh3 + 2`. */
interface Handful {
  count: number
  sides: number | 'F'
  /** Only so many of the highest count, or if it is negative, of the lowest. */
  keep: number | null
  /** What their sum is multiplied by. It is negative for dice that are taken away. */
  factor: number
}

export interface Notation {
  /** As it is usually written, whatever was typed. */
  text: string
  handfuls: Handful[]
  modifier: number
}

/** One die as it fell. A Fudge die shows −1, 0 or +1. */
export interface Face {
  sides: number | 'F'
  value: number
  dropped?: true | undefined
}

const HANDFUL = /^(\d*)d(\d+|f|%)(?:(k[hl]?|d[hl])(\d*))?(?:x(\d+))?$/
const PERCENTILE = ['%', '00']
const EXAMPLES = 'Write dice as d20+3, 1d8 + 2d4, 4dF, d%, 2d20kh1 or 3d6x10.'

function readHandful(term: string, sign: number): { text: string; handful: Handful } | string {
  const [, many, kind, choice, chosen, times] = HANDFUL.exec(term) ?? []
  if (!kind)
    return `${term ? `${quote(term)} is not dice or a number` : 'A sign has nothing after it'}. ${EXAMPLES}`
  const count = Number(many || 1)
  const sides = kind === 'f' ? 'F' : PERCENTILE.includes(kind) ? 100 : Number(kind)
  // To drop the lowest is to keep the highest of the rest.
  const named = Number(chosen || 1)
  const keep = choice ? (choice.startsWith('d') ? count - named : named) : null
  const end = choice === 'kl' || choice === 'dh' ? 'l' : 'h'
  const factor = Number(times ?? 1)
  if (count < 1) return 'Throw at least one die of each kind.'
  if (sides !== 'F' && (sides < 1 || sides > MAX_SIDES)) {
    return `A die has from 1 to ${MAX_SIDES} sides.`
  }
  if (keep !== null && (keep < 1 || keep > count)) return `Keep from 1 to ${count} of those dice.`
  if (factor < 1 || factor > MAX_FACTOR) return `Multiply dice by 1 to ${MAX_FACTOR}.`
  const text = [
    `${count === 1 ? '' : count}d${kind === '%' ? kind : sides}`,
    keep ? `k${end}${keep}` : '',
    factor === 1 ? '' : `×${factor}`,
  ].join('')
  const handful = {
    count,
    sides,
    keep: keep && (end === 'l' ? -keep : keep),
    factor: sign * factor,
  } as const
  return { text, handful }
}

/** Reads a sum of dice and whole numbers, or says what is wrong with it. */
export function readNotation(typed: string): Notation | { refusal: string } {
  if (typed.length > MAX_NOTATION_LENGTH) {
    return { refusal: `A roll can have at most ${MAX_NOTATION_LENGTH} characters.` }
  }
  // A phone's keyboard makes dashes of a minus, and another's makes every character wide.
  const spaced = typed
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .toLowerCase()
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/[*×]/g, 'x')
  // Closed up, "d20 3" would be a die of 203 sides.
  if (/\d\s+\d/.test(spaced))
    return { refusal: `Two numbers need + or − between them. ${EXAMPLES}` }

  // A macro that adds a negative modifier writes "d20 + -1".
  const closed = spaced.replace(/\s/g, '').replaceAll('+-', '-')
  const notation: Notation = { text: '', handfuls: [], modifier: 0 }
  for (const signed of closed.split(/(?=[+-])/)) {
    if (!signed) break
    const sign = signed.startsWith('-') ? -1 : 1
    const term = signed.replace(/^[+-]/, '')
    const lead = notation.text ? (sign < 0 ? ' − ' : ' + ') : sign < 0 ? '−' : ''
    if (/^\d+$/.test(term)) {
      if (Number(term) > MAX_NUMBER) return { refusal: `A number can be at most ${MAX_NUMBER}.` }
      notation.modifier += sign * Number(term)
      notation.text += lead + Number(term)
      continue
    }
    const read = readHandful(term, sign)
    if (typeof read === 'string') return { refusal: read }
    notation.handfuls.push(read.handful)
    notation.text += lead + read.text
  }
  const dice = sumOf(notation.handfuls.map(({ count }) => count))
  if (dice === 0) return { refusal: `There are no dice to roll. ${EXAMPLES}` }
  return dice > MAX_DICE ? { refusal: `A roll can have at most ${MAX_DICE} dice.` } : notation
}

function throwHandful({ count, sides, keep }: Handful, roll: Dice): Face[] {
  const faces = Array.from({ length: count }, () => ({
    sides,
    value: sides === 'F' ? roll(3) - 2 : roll(sides),
  }))
  if (keep === null) return faces
  const bestFirst = faces.toSorted((one, other) => (other.value - one.value) * keep)
  const kept = bestFirst.slice(0, Math.abs(keep))
  return faces.map((face) => (kept.includes(face) ? face : { ...face, dropped: true }))
}

export function rollNotation({ handfuls, modifier }: Notation, roll: Dice) {
  const faces: Face[] = []
  let total = modifier
  for (const handful of handfuls) {
    const thrown = throwHandful(handful, roll)
    faces.push(...thrown)
    total += handful.factor * sumOf(thrown.map(({ value, dropped }) => (dropped ? 0 : value)))
  }
  return { total, faces }
}
