import { dyesOf, LEATHER, OUTLINE } from '../wizard/dyes.ts'
import { type Creature, DULL, isGaping, MAW, Wash, WOOD } from './anatomy.tsx'
import { Biped } from './Biped.tsx'

const OLD_BONE = '#e6dcc0'
const RUST = '#9a5a34'
const WITCHLIGHT = '#8ff0d0'

const RIBS =
  'M-18-54H17M-4-47Q-22-48-19-38M-4-47Q20-52 20-40M-5-39Q-19-39-16-30M-5-39Q18-43 18-31M-5-31Q-15-30-12-23M-5-31Q14-34 14-23M1-68Q-8-40-3-4M10-53 11-34'

export function Skeleton(props: Creature) {
  const { look, mood, cloak } = props
  return (
    <Biped
      {...props}
      arms={{ girth: [3, 3.4, 2.4], fill: OLD_BONE }}
      legs={{ girth: [3.6, 4.2, 2.8], fill: OLD_BONE }}
      hands={OLD_BONE}
      foot={<path d="M-4-12H3L10-6 23-2V1H-7ZM8-5 6 1M14-4 13 1" fill={OLD_BONE} />}
      weapon={
        <>
          <path d="M12-4.5H36L39-1 42-4.5H66L78 1 62 4.5H54L52 2 49 4.5H12Z" fill="#8f949c" />
          <Wash d="M13-4H28L22 0 30 4H13ZM56-4H64L60 1Z" fill={RUST} />
          <path d="M8-11h4v22H8Z" fill={RUST} />
        </>
      }
      shield={
        <g transform="translate(-6 2)">
          <path d="M6-19A20 20 0 1 0 19-6L10-4 12-11 5-10Z" fill={WOOD} />
          <path d="M-10-17V17M0-20V20M10-2V17" strokeWidth="1" />
          <circle r="6" fill={DULL} />
        </g>
      }
      body={
        <>
          <Wash d="M-17-52H17Q22-34 13-24H-12Q-21-36-17-52Z" fill="#170f1cb0" />
          <path d={RIBS} strokeWidth="6.5" />
          <path d={RIBS} stroke={OLD_BONE} strokeWidth="3.8" />
          <path d="M-7-20H-1M-7-15H-1M-6-10H0" strokeWidth="1" />
          <path d="M-3-5C-14-17-24-6-14 5L0 11 13 4C22-7 10-16-3-5Z" fill={OLD_BONE} />
          <path
            d="M-17 0 17 3 22 30 15 24 12 42 5 28-1 38-6 22-14 31-20 20Z"
            fill={cloak ?? dyesOf(look).shade}
          />
          <path d="M-18-1 18 3" stroke={LEATHER} strokeWidth="5" />
        </>
      }
      head={
        <g transform="scale(1.08)" strokeWidth="1.3">
          <path
            transform={`rotate(${isGaping(mood) ? 16 : 0} -4 -10)`}
            d="M-5-11 0-3H17L16 4Q4 7-4 1ZM6-3V0M10-3V0M14-3V0"
            fill={OLD_BONE}
          />
          <path
            d="M-8-9C-24-14-22-43 0-43 14-43 20-33 19-22L17-18 20-11 18-4H3L1-9Z"
            fill={OLD_BONE}
          />
          <Wash d="M-8-9C-22-14-22-36-9-41Q-14-20 1-9Z" />
          <path
            d="M0-24Q6-28 11-22 11-14 4-15-1-17 0-24ZM18-25Q14-22 16-18ZM14-16 17-10H12Z"
            fill={OUTLINE}
            strokeWidth="1"
          />
          <path d="M6-8V-4M10-8V-4M14-8V-4M-2-43 1-36-3-33" strokeWidth="1" />
          {mood !== 'spent' && <circle cx="6" cy="-20.5" r="2.2" fill={WITCHLIGHT} stroke="none" />}
        </g>
      }
    />
  )
}

export function Zombie(props: Creature) {
  const { look, mood, pose, cloak } = props
  const { robe, shade } = dyesOf(look)
  const skin = '#93a596'
  // It shambles, with both arms out before it.
  const shamble = {
    ...pose,
    lean: pose.lean + 9,
    nod: pose.nod + 4,
    offArm: pose.arm - 14,
    offForearm: pose.forearm + 34,
  }
  return (
    <Biped
      {...props}
      pose={shamble}
      arms={{ girth: [6.5, 5, 4], fill: skin, upper: shade }}
      legs={{ girth: [9, 6.5, 4.5], fill: skin, upper: '#4a4038' }}
      hands={skin}
      foot={<path d="M-6-14H5Q8-8 16-7 23-5 23 1H-8ZM14-3V1M18-3V1" fill={skin} />}
      body={
        <>
          <path d="M-5-70H8V-54H-5Z" fill={skin} />
          <path
            d="M-22 26-17 0C-17-16-25-38-20-55Q-10-62-4-59L6-48 12-59 19-53C24-36 17-16 16 0L22 22 14 17 10 32 3 19-4 30-10 17Z"
            fill={robe}
          />
          <Wash d="M-22 26-17 0C-17-16-25-38-20-55L-9-60Q-12-20-4 30L-10 17Z" fill={shade} />
          <Wash d="M-17 4 17 2 22 22 14 17 10 32 3 19-4 30-10 17-22 26Z" fill="#2a2a1a66" />
          <path d="M2-26 9-30 18-27 16-10 10-7 7-13 1-12Z" fill={MAW} strokeWidth="1" />
          <path d="M4-23 16-24M4-17 15-18" stroke={OLD_BONE} strokeWidth="2.4" />
          <path d="M-17-1Q0 4 16 0" stroke={cloak ?? LEATHER} strokeWidth="4" />
        </>
      }
      head={
        <g transform="translate(3 2)" strokeWidth="1.3">
          <path
            d="M-13-6C-23-20-20-43 0-43 13-43 18-32 17-20L20-12 16-9 17 4Q12 12 3 8Z"
            fill={skin}
          />
          <Wash d="M3 8-13-6C-21-18-20-34-10-40Q-10-10 3 8ZM1-22Q8-28 15-22 14-10 6-11 0-14 1-22Z" />
          <path d="M4-42C-14-50-26-34-23-8L-19-18-17-2-13-22-9-16-7-33-2-30Z" fill="#4c4a48" />
          {mood === 'spent' ? (
            <path d="M4-18 12-17" />
          ) : (
            <circle cx="8.5" cy="-18" r="3.8" fill="#f2f0cf" strokeWidth="1" />
          )}
          <path d="M1-34 14-29M4-36 3-30M8-34 7-28M12-33 11-27" strokeWidth="1" />
          <path
            d={isGaping(mood) ? 'M5-4 16-6 15 6 8 6Z' : 'M5-3 16-5 15 2 7 2Z'}
            fill={MAW}
            strokeWidth="1"
          />
          <Wash d="M8-4.5h2.5V-1H8ZM12.5-5H15v4H12.5Z" fill={OLD_BONE} />
        </g>
      }
    />
  )
}
