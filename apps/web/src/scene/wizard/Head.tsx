import { type ComponentType, memo } from 'react'
import { glint } from '../drawing/geometry.ts'
import { type Look, OUTLINE, TRIM } from './looks.ts'

export type Mood = 'calm' | 'fierce' | 'hurt' | 'startled' | 'glad' | 'spent'

/** An eye is open unless its mood draws a `lid`; a mouth that closes its path is filled. */
const FACES: Record<Mood, { brow: string; lid?: string; mouth: string }> = {
  calm: { brow: 'M3-23Q8-25 13-22.5', mouth: 'M9-2.5Q12-.5 15.5-2' },
  fierce: { brow: 'M2-25.5Q8-24 14-20', mouth: 'M9-1Q12-3 15.5-2' },
  hurt: {
    brow: 'M2-22Q8-23 13-26',
    lid: 'M4-19.5 11-17 4-14.5',
    mouth: 'M9 1Q10-5 16-4 14-1 14.5 1.5Z',
  },
  startled: { brow: 'M2-23Q7-28 13-26', mouth: 'M10.5-1.5a2.2 2.6 0 1 0 0-.1Z' },
  glad: {
    brow: 'M3-24Q8-27 13-24',
    lid: 'M4-16Q8-21 12-16',
    mouth: 'M7-4.5Q11-3 16-3.5 12 4 7-4.5Z',
  },
  spent: { brow: 'M2-21Q8-22 13-25', lid: 'M4-17Q8-13.5 12-17', mouth: 'M9 0Q12-2.5 15-1' },
}

const SHADOW = '#2a0f2440'

function HairBehind({ look }: { look: Look }) {
  if (look.style === 'tresses') {
    return (
      <>
        <path
          fill={look.hair}
          d="M-8-32C-28-30-24-12-33-2-41 7-36 14-46 22-40 24-35 22-32 19-32 27-36 31-39 35-26 36-20 28-18 22-16 27-17 30-18 33-5 26-2 12 2-2Z"
        />
        <path
          d="M-19-16C-21-2-31 2-31 13M-12-4C-13 8-23 12-25 26"
          stroke={SHADOW}
          strokeWidth="2"
        />
      </>
    )
  }
  if (look.style === 'braid') {
    return (
      <g fill={look.hair}>
        <path d="M-30 32Q-38 38-37 48-26 44-25 33Z" />
        {[28, 19, 10, 1].map((y) => (
          <ellipse key={y} cx={-15 - y * 0.42} cy={y} rx={7 - y * 0.07} ry="7" />
        ))}
        <path d="M0-32C-24-34-25-8-14 0L0-4Z" />
      </g>
    )
  }
  const long = 'M-4-32C-24-32-20-12-30 2-25 3-22 1-20-1-20 5-22 8-24 11-12 11-4 4 0-4Z'
  const short = 'M0-32C-20-36-26-22-21-16-25-10-20-5-16-5-15 1-8 1-4-2Z'
  return <path fill={look.hair} d={look.style === 'beard' ? long : short} />
}

function HairInFront({ look }: { look: Look }) {
  switch (look.style) {
    case 'beard':
      return (
        <g fill={look.hair}>
          <path d="M-14-30H-4C-3-22-3-12 4-8L18-6C25 6 24 18 19 28 16 35 18 41 23 45 10 44 5 36 3 29 1 31 1 34 1 36-7 26-17 2-14-30Z" />
          <path
            d="M-2 2C-2 14 4 20 7 30M8 8C12 16 10 24 13 34M17 6Q19 13 16 21"
            fill="none"
            stroke={SHADOW}
          />
          <path
            d="M17-9C9-10 7-2-1-2 4 5 14 2 17-3 19 1 24 1 27-2 22-3 22-9 17-9Z"
            strokeWidth="1.1"
          />
          <path d="M15-19Q21-15 25-9 23-5 15-8" fill={look.skin} strokeWidth="1.2" />
        </g>
      )
    case 'spectacles':
      return (
        <>
          <path
            fill={look.hair}
            d="M-13-30H6Q-3-26-3-14L-6-17-14-17ZM6 4Q11 5 15 1.5 17 8 19 13 9 13 6 4Z"
          />
          <path
            d="M2-18-6-19M14.5-18H17M2-17.5a6.2 6.2 0 1 0 0-.1"
            stroke={TRIM}
            strokeWidth="1.3"
          />
        </>
      )
    default:
      return (
        <>
          <path fill={look.hair} d="M-16-31H13C6-27-1-26-3-17-4-10-8-6-8 3-16-3-19-18-16-31Z" />
          <circle cx="-3" cy="-4" r="2.6" stroke={TRIM} strokeWidth="1.3" />
        </>
      )
  }
}

function Hat({ look }: { look: Look }) {
  const cone =
    'M-20-34C-15-50-14-64-21-77-28-80-35-75-42-66-42-84-29-98-14-95 1-82 10-58 19-37 8-31-8-30-20-34Z'
  return (
    <g transform="rotate(-7)">
      <path
        fill={look.shade}
        d="M-45-23C-34-36-14-40 2-40 20-41 36-37 47-29 30-29 18-28 2-27-14-26-30-20-45-23Z"
      />
      <path
        d="M-41-24C-28-23-14-28 2-29 18-30 30-31 42-30.5"
        stroke={look.light}
        strokeWidth="1.2"
      />
      <path fill={look.robe} d={cone} />
      <g stroke="none">
        <path
          fill={look.shade}
          d="M-20-34C-15-50-14-64-21-77-28-80-35-75-42-66-36-82-26-88-17-84-6-70-5-50-8-32Z"
        />
        <path fill={look.light} d="M-14-94C0-80 9-58 17-38L12-37C7-58-2-78-14-94Z" />
        <path fill={TRIM} d={glint(0, -58, 6) + glint(-10, -73, 3.5)} />
      </g>
      <path d={cone} />
      <path fill={TRIM} d="M-20-34-17.5-43Q0-39 15.5-45L19-37C8-31-8-30-20-34Z" strokeWidth="1.2" />
      <path fill={look.shade} d="M6-44 10-38 6-31 2-37Z" strokeWidth="1" />
      <path fill={TRIM} d={glint(-42, -59, 8)} strokeWidth=".6" />
    </g>
  )
}

interface HeadProps {
  look: Look
  mood: Mood
  Headgear?: ComponentType<{ look: Look }> | undefined
}

/** A hatted head facing right, drawn from the top of the neck. */
export const Head = memo(function Head({ look, mood, Headgear = Hat }: HeadProps) {
  const { brow, lid, mouth } = FACES[mood]
  const bearded = look.style === 'beard'
  return (
    <>
      <HairBehind look={look} />
      <path
        fill={look.skin}
        d="M-13-32H15Q17-25 16-19 18-14 21.5-10 20-7.5 16.5-7 17-2 14.5 2.5 11 7.5 4 5.5-11 1-13-12Z"
      />
      <g stroke="none">
        <path fill={SHADOW} d="M-12-32H15L16-26Q2-25-4-20-6-4 4 5-11 1-12-12Z" />
        <ellipse cx="5" cy="-9" rx="4.5" ry="3" fill="#d9484845" />
      </g>
      {lid ? (
        <path d={lid} />
      ) : (
        <g stroke="none">
          <path d="M3.5-17Q8-22 12.5-17.5 9-12.5 3.5-17Z" fill="#fff8ea" />
          <circle cx="9.4" cy="-17.2" r={mood === 'startled' ? 1.4 : 2.3} fill={OUTLINE} />
          <path d="M2.5-17.5Q8-22 12.5-17.5" stroke={OUTLINE} strokeWidth="1.3" />
        </g>
      )}
      <path
        d={mouth}
        fill={mouth.endsWith('Z') ? '#5c1a26' : 'none'}
        stroke="#5c1a26"
        strokeWidth="1.4"
      />
      <HairInFront look={look} />
      <Headgear look={look} />
      <path d={brow} strokeWidth={bearded ? 4.6 : 1.7} />
      {bearded && <path d={brow} stroke={look.hair} strokeWidth="3" />}
    </>
  )
})
