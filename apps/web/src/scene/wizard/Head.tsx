import type { Look } from '@wandplay/rules/look'
import { type ComponentType, memo, type ReactNode } from 'react'
import { dyesOf, OUTLINE, SHADOW, SHEEN, TRIM } from './dyes.ts'
import { BEARDS, FACES, MOODS, type Mood } from './faces.ts'
import { Hat } from './Hat.tsx'
import { HAIR } from './hair.ts'

export type { Mood }

const LENS = 'M2-17.5a6.2 6.2 0 1 0 0-.1'

const GLASSES: Record<Look['glasses'], ReactNode> = {
  none: null,
  spectacles: <path d={`M2-18-5-19M14.5-18H17${LENS}`} fill={SHEEN} stroke={TRIM} />,
  monocle: (
    <g stroke={TRIM}>
      <path d={LENS} fill={SHEEN} strokeWidth="2" />
      <path d="M4-13C-2 0-6 16 6 12" strokeDasharray=".1 2" />
    </g>
  ),
  patch: <path d="M16-27 12-21M3-19-10-22M3-20H13Q14-11 8-11 2-12 3-20Z" fill="#2a1f24" />,
}

const EAR = 'M-3-16C-6-21-12-17-10-12Q-8-6-3-8M-5-14Q-8-15-7-11'
const POINTED_EAR = 'M-3-16Q-10-22-21-25C-17-14-12-6-3-8M-5-12-14-19'

function Eye({ mood }: { mood: Mood }) {
  const { lid } = MOODS[mood]
  if (lid) return <path d={lid} />
  return (
    <g stroke="none">
      <path d="M3.5-17Q8-22 12.5-17.5 9-12.5 3.5-17Z" fill="#fff8ea" />
      <circle cx="9.4" cy="-17.2" r={mood === 'startled' ? 1.4 : 2.3} fill={OUTLINE} />
      <path d="M2.5-17.5Q8-22 12.5-17.5" stroke={OUTLINE} strokeWidth="1.3" />
    </g>
  )
}

interface HeadProps {
  look: Look
  mood: Mood
  /** In place of the hat. */
  Helm?: ComponentType<{ look: Look }> | undefined
}

/** A head facing right, drawn from the top of the neck. */
export const Head = memo(function Head({ look, mood, Helm }: HeadProps) {
  const { brow, mouth } = MOODS[mood]
  const { skin, hair } = dyesOf(look)
  const face = FACES[look.face]
  const { behind, piled, over, hairline, locks, parting } = HAIR[look.hair]
  const { beard, strands, moustache } = BEARDS[look.beard]
  const strand = look.hairColour === 'black' ? SHEEN : SHADOW
  const hat = Helm ? 'helm' : look.hat
  const bare = hat === 'none' || hat === 'circlet'
  const elfin = look.face === 'elfin'
  const ear = <path d={elfin ? POINTED_EAR : EAR} fill={skin} strokeWidth="1.1" />
  const Headgear = Helm ?? Hat
  return (
    <>
      {hat !== 'hood' && (
        <>
          {bare && <path d={piled} fill={hair} />}
          <path d={behind} fill={hair} />
          <path d={locks} stroke={strand} strokeWidth="1.8" />
        </>
      )}
      <path
        fill={skin}
        d={`M-13-6C-23-20-20-43 0-43 13-43 17-32 16-19${face.nose}${face.jaw}Q-8 2-13-6Z`}
      />
      <g stroke="none">
        <path
          fill={SHADOW}
          d={`M4 5Q-8 2-13-6C-20-16-20-30-14-36${bare ? 'Q-16-22-5-18' : 'H14L16-26Q2-25-4-20'}Q-5-3 4 5Z`}
        />
        <ellipse cx="5" cy="-9" rx="4.5" ry="3" fill="#d9484838" />
      </g>
      <path d={face.marks} stroke="#4a1a14a0" strokeWidth={look.face === 'freckled' ? 1.4 : 0.9} />
      <Eye mood={mood} />
      <path d={face.lashes} strokeWidth="1.2" />
      <path d={beard} fill={hair} />
      <path d={strands} stroke={strand} />
      {look.face === 'fine' && <path d={mouth} stroke="#b83a50" strokeWidth="3.2" />}
      <path
        d={mouth}
        fill={mouth.endsWith('Z') ? '#5c1a26' : 'none'}
        stroke="#5c1a26"
        strokeWidth="1.2"
      />
      {moustache && (
        <g strokeWidth="1.1">
          <path d={moustache} fill={hair} />
          <path d={`M16-19${face.nose}`} fill={skin} />
        </g>
      )}
      {!elfin && ear}
      <path d={over} fill={hair} stroke={hairline && 'none'} />
      <path d={hairline} />
      <path d={parting} stroke={strand} strokeWidth="1.4" />
      <path d="M-9-38Q0-43 8-39" stroke={SHEEN} strokeWidth="3" />
      {elfin && ear}
      <path d={brow} strokeWidth={face.brow + 0.9} />
      {face.brow > 1.6 && <path d={brow} stroke={hair} strokeWidth={face.brow - 0.6} />}
      <g strokeWidth="1.3">{GLASSES[look.glasses]}</g>
      <Headgear look={look} />
    </>
  )
})
