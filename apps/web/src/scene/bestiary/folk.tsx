import type { Look } from '@wandplay/rules/look'
import { glint } from '../drawing/geometry.ts'
import { BONE, dyesOf, LEATHER, SHEEN, TRIM } from '../wizard/dyes.ts'
import { Head } from '../wizard/Head.tsx'
import { Cloak } from '../wizard/Robe.tsx'
import { type Creature, DULL, SHINE, STEEL, Wash, WOOD } from './anatomy.tsx'
import { Biped } from './Biped.tsx'

const LINEN = '#e4d9c0'
const HIDE = '#6d4630'
const DUSK = '#575064'

const BOOT = 'M-8-14H7Q8-9 17-7 24-5 24 1H-9Z'
const CHEST = 'M-17 2C-17-16-24-36-21-54Q0-64 19-54C26-36 19-16 16 2Z'
const FLANK = 'M-17 2C-17-16-24-36-21-54L-8-57Q-12-24-7 2Z'

const Neck = ({ fill }: { fill: string }) => <path d="M-6-70H9V-54H-6Z" fill={fill} />

const Belt = () => (
  <g strokeWidth="1.2">
    <path d="M-18-5Q0-1 17.5-5V4Q0 8-18.5 4Z" fill={LEATHER} />
    <rect x="3" y="-4.5" width="10" height="11" rx="2" fill={TRIM} />
  </g>
)

const Helm = ({ look }: { look: Look }) => (
  <>
    <path
      d="M0-52C-2-78-34-80-46-48-38-54-34-54-30-52-34-46-35-40-34-35-24-52-14-56-6-50Z"
      fill={dyesOf(look).light}
    />
    <path
      d="M-25 0C-20-12-24-24-21-34-16-58 16-58 19-32L20-16H16.5L15-26H0L1-6Q-12 3-25 0Z"
      fill={STEEL}
    />
    <Wash d="M-24-1C-19-12-23-24-20-34Q-17-46-7-49-14-30-11 0Z" fill={DULL} />
    <path d="M5-47Q13-43 14-36" stroke={SHINE} strokeWidth="2.5" />
    <path d="M-22-33Q0-36 19-33L20-27H-22Z" fill={TRIM} strokeWidth="1.1" />
  </>
)

export function Fighter(props: Creature) {
  const { look, mood, pose, cloak } = props
  const { robe, shade, light } = dyesOf(look)
  return (
    <>
      <Cloak colour={cloak ?? shade} pose={pose} />
      <Biped
        {...props}
        arms={{ girth: [9, 7, 5.5], fill: DULL, lower: STEEL }}
        legs={{ girth: [12, 9, 6.5], fill: DULL, upper: shade, lower: STEEL }}
        hands={HIDE}
        foot={<path d={`${BOOT}M8-10 6 1M15-7 14 1`} fill={STEEL} />}
        weapon={
          <>
            <path d="M12-5H72L88 0 72 5H12Z" fill={SHINE} />
            <path d="M16 0H70" stroke={DULL} />
            <path d="M8-14h5v28H8ZM-17 0a4 4 0 1 0 0-.1Z" fill={TRIM} />
          </>
        }
        shield={
          <>
            <path d="M-25-26Q0-34 25-26C27 6 16 26 0 38-16 26-27 6-25-26Z" fill={STEEL} />
            <path d="M-20-22Q0-28 20-22C21 4 13 21 0 32-13 21-21 4-20-22Z" fill={robe} />
            <Wash d="M-20-22Q-10-25 0-25V32C-13 21-21 4-20-22Z" />
            <Wash d="M-18 4 0-14 18 4 14 13 0-1-14 13Z" fill={TRIM} />
          </>
        }
        body={
          <>
            <Neck fill={DULL} />
            <path d="M-18 0H17L28 30Q0 40-27 30Z" fill={DULL} />
            <path d="M-21 11Q0 17 21 11M-24 21Q0 28 24 21" strokeWidth="1" />
            <path d="M-4 2H15L21 50 8 46-4 52Z" fill={robe} />
            <path d="M-3 47 8 41.5 20 45" stroke={light} strokeWidth="2.5" />
            <path d={CHEST} fill={STEEL} />
            <Wash d={FLANK} />
            <path d="M7-57Q14-32 7-5M-17-17Q4-27 19-17" strokeWidth="1" />
            <path d="M16-48Q20-38 18-27" stroke={SHINE} strokeWidth="2.5" />
            <Belt />
          </>
        }
        shoulders={
          <>
            <path d="M-31-34Q-33-46-26-50L-4-46Q-4-36-9-31-20-37-31-34Z" fill={DULL} />
            <path d="M-32-42C-32-62-6-68-1-45Q-16-49-32-42Z" fill={STEEL} />
            <path d="M-30-45Q-16-51-4-48" stroke={TRIM} strokeWidth="2" />
          </>
        }
        head={<Head look={look} mood={mood} Helm={Helm} />}
      />
    </>
  )
}

const Mitre = ({ look }: { look: Look }) => (
  <>
    <path d="M-18-32-30 6-22 4-12-30Z" fill={dyesOf(look).robe} />
    <path d="M-19-34Q-28-58-12-76L6-52Z" fill={dyesOf(look).shade} />
    <path d="M-20-30C-26-52-12-68 3-80 16-66 24-50 18-29Z" fill={BONE} />
    <Wash d="M-20-30C-26-52-12-68 3-80Q-12-56-9-30Z" />
    <path d="M-20-35H19L18-28H-20Z" fill={TRIM} strokeWidth="1.1" />
    <path d={glint(5, -52, 11)} fill={TRIM} strokeWidth="1" />
  </>
)

export function Cleric(props: Creature) {
  const { look, mood, pose, cloak } = props
  const { robe, shade, skin } = dyesOf(look)
  // The skirts gather up as their wearer sinks.
  const hem = `scale(${1 + pose.crouch / 150} ${1 - pose.crouch / 120})`
  return (
    <>
      <Cloak colour={cloak ?? shade} pose={pose} />
      <Biped
        {...props}
        arms={{ girth: [9, 7, 5.5], fill: DULL, upper: LINEN }}
        legs={{ girth: [11, 8.5, 6.5], fill: DULL, lower: LEATHER }}
        hands={skin}
        foot={<path d={BOOT} fill={LEATHER} />}
        weapon={
          <>
            <path d="M-14-2.6H44V2.6H-14Z" fill={WOOD} />
            <path
              d="M50-22 55-7 65-15 58-4 73 0 58 4 65 15 55 7 50 22 45 7 35 15 42 0 35-15 45-7Z"
              fill={TRIM}
              strokeWidth="1"
            />
            <circle cx="50" r="10" fill={TRIM} />
            <circle cx="50" r="5" fill={BONE} />
          </>
        }
        body={
          <>
            <Neck fill={skin} />
            <g transform={`rotate(${-pose.lean * 0.7}) ${hem}`}>
              <path d="M-18 0H17Q36 30 44 68 0 82-42 68-32 30-18 0Z" fill={LINEN} />
              <Wash d="M-18 0H-8Q-20 40-22 73L-42 68Q-32 30-18 0ZM24 30 34 71 27 73Z" />
              <path d="M-40 64Q0 77 42 64" stroke={TRIM} strokeWidth="3.5" strokeLinecap="butt" />
              <path d="M-3 0H13L21 62 10 69-1 63Z" fill={robe} />
              <Wash d={glint(9.5, 48, 9)} fill={TRIM} />
            </g>
            <path d={CHEST} fill={LINEN} />
            <Wash d={FLANK} />
            <path d="M-3-56H15L13 0H-3Z" fill={robe} />
            <Belt />
          </>
        }
        shoulders={
          <>
            <path
              d="M-9-62C-22-60-29-50-29-39Q-8-30 7-38 18-34 26-42C25-52 20-60 11-62Q2-56-9-62Z"
              fill={robe}
            />
            <path d="M-27-42Q-8-34 7-41 18-38 24-44" stroke={TRIM} strokeWidth="2" />
            <path d={glint(7, -29, 13)} fill={TRIM} strokeWidth="1" />
            <circle cx="7" cy="-29" r="4.5" fill={BONE} strokeWidth="1" />
          </>
        }
        head={<Head look={look} mood={mood} Helm={Mitre} />}
      />
    </>
  )
}

const Cowl = ({ look }: { look: Look }) => (
  <>
    <path d="M-4-14Q10-9 18-14L23-10Q19 0 14 13-2 10-8 0Z" fill={DUSK} />
    <path d="M2-5Q10 0 18-4" stroke={SHEEN} />
    <path
      d="M24-27C18-50-6-54-22-44L-40-32-28-27C-30-12-26 2-16 10L4 10C-4 0-5-14-1-24Q10-32 24-27Z"
      fill={dyesOf(look).shade}
    />
    <path d="M21-30Q8-35-3-26C-8-14-7-2-1 7" stroke={dyesOf(look).robe} strokeWidth="3" />
  </>
)

export function Thief(props: Creature) {
  const { look, mood, pose, cloak } = props
  const { robe, shade, skin } = dyesOf(look)
  return (
    <>
      <Cloak colour={cloak ?? shade} pose={pose} />
      <Biped
        {...props}
        arms={{ girth: [7, 5.5, 4.5], fill: robe, lower: LEATHER }}
        legs={{ girth: [10.5, 7.5, 5.5], fill: DUSK, lower: HIDE }}
        hands={skin}
        foot={<path d="M-7-13H6Q8-8 15-7 21-6 26-10 25 1 13 1H-8Z" fill={HIDE} />}
        weapon={
          <>
            <path d="M11-4Q34-3 52-9 42 7 11 4Z" fill={SHINE} />
            <path d="M7-8h4V8H7Z" fill={TRIM} />
          </>
        }
        body={
          <>
            <path d="M-17 0H16L23 22 8 26 4 14 0 27-22 22Z" fill={HIDE} />
            <path d={CHEST} fill={HIDE} />
            <Wash d={FLANK} />
            <path d="M-18-52-12-56 18-12 15-5Z" fill={LEATHER} strokeWidth="1.1" />
            <path d="M-6-30 4-41M0-22 10-33M6-14 16-25" stroke={SHINE} strokeWidth="2.6" />
            <Belt />
            <path
              d="M12 6H22L20 11C28 18 25 27 17 27S7 18 14 11Z"
              fill="#b98a2e"
              strokeWidth="1.2"
            />
          </>
        }
        shoulders={
          <path d="M-10-64C-22-60-27-52-28-42L-14-43 4-34 14-44 24-45Q22-58 11-64Z" fill={shade} />
        }
        head={<Head look={{ ...look, hair: 'bald', beard: 'none' }} mood={mood} Helm={Cowl} />}
      />
    </>
  )
}
