import { BONE, dyesOf, LEATHER, SHEEN, TRIM } from '../wizard/dyes.ts'
import { type Creature, DULL, Glare, isGaping, MAW, SHINE, STEEL, Wash, WOOD } from './anatomy.tsx'
import { Biped } from './Biped.tsx'

const FUR = '#6b5040'
const MANE = '#4a3a48'
const BARE_FOOT = 'M-7-15H6Q8-9 18-8 27-6 27 1H-9ZM16-4V1M21.5-4V1'

export function Goblin(props: Creature) {
  const { look, mood, cloak } = props
  const { robe, shade } = dyesOf(look)
  const skin = '#8fb04e'
  return (
    <Biped
      {...props}
      arms={{ girth: [6, 5, 5], fill: skin }}
      legs={{ girth: [8, 6.5, 4.5], fill: skin, lower: '#a89878' }}
      hands={skin}
      foot={<path d="M-6-14H5Q10-8 22-8L36 1H-10ZM19-4 23 1M26-5 30 1" fill={skin} />}
      weapon={
        <>
          <path d="M-30-2.5H46V2.5H-30Z" fill={WOOD} />
          <path d="M42 0 50-9 58-6 61-8 78 0 62 7 57 5 50 9Z" fill={STEEL} />
          <path d="M38-4V4M42-4V4M40 3 34 16" stroke="#c9a86a" strokeWidth="2.5" />
        </>
      }
      body={
        <>
          <path
            d="M-27 36-19 0C-26-20-30-44-18-58Q2-66 18-54C28-34 27-14 19 0L29 32 18 27 13 42 3 30-7 43-14 29Z"
            fill={robe}
          />
          <Wash d="M-27 36-19 0C-26-20-30-44-18-58L-8-60Q-14-10-7 43L-14 29Z" fill={shade} />
          <path d="M4-30 18-28 16-14 2-16Z" fill="#a89878" strokeWidth="1" />
          <path d="M-20-2Q0 5 20-2M8 2 6 18M10 2 15 15" stroke="#c9a86a" strokeWidth="3.5" />
        </>
      }
      shoulders={
        <path d="M-16-66-30-48-18-48-14-38-4-46 8-34 13-46 25-46 14-64Z" fill={cloak ?? FUR} />
      }
      head={
        <g transform="translate(5 6) scale(1.55)" strokeWidth="1.1">
          <path d="M6-35Q16-46 30-47 26-34 15-27Z" fill="#6c8c3c" />
          <path d="M-8-36-12-49-3-41 0-52 4-40 10-46 8-35Z" fill={MANE} />
          <path
            d="M-14-8C-24-22-16-40 2-39 14-38 18-28 17-20Q28-17 35-7 27-5 19-8L20-1Q14 9 2 6-9 3-14-8Z"
            fill={skin}
          />
          <Wash d="M2 6Q-9 3-14-8C-21-18-19-32-9-37Q-12-8 2 6ZM19-9Q27-9 35-7 27-5 19-8Z" />
          <path d="M-6-23Q-26-37-46-35-40-24-31-17L-27-20-25-13Q-14-6-6-11" fill={skin} />
          <Wash d="M-9-19Q-22-29-36-30-22-20-9-14Z" fill="#b5685a" />
          <circle cx="-17" cy="-6" r="3.5" stroke={TRIM} strokeWidth="1.6" />
          <Glare mood={mood} iris="#ffd94a" />
          <path
            d={isGaping(mood) ? 'M0-8Q10-3 20-5 16 7 6 3Z' : 'M0-8Q10-3 20-5 11 4 0-8Z'}
            fill={MAW}
          />
          <path d="M3-6.5 6-1 8-5 11 0 13-4.5 16-.5 18-4.5Z" fill={BONE} strokeWidth=".6" />
        </g>
      }
    />
  )
}

export function Orc(props: Creature) {
  const { look, mood, cloak } = props
  const { robe } = dyesOf(look)
  const skin = '#66875c'
  return (
    <Biped
      {...props}
      breadth={6}
      arms={{ girth: [12, 9, 7], fill: skin, lower: LEATHER }}
      legs={{ girth: [14, 10.5, 7.5], fill: skin, upper: '#54453f', lower: FUR }}
      hands={skin}
      foot={<path d="M-10-14H8Q10-9 19-8 26-5 26 1H-11Z" fill={LEATHER} />}
      weapon={
        <>
          <path d="M-20-3H66V3H-20Z" fill={WOOD} />
          <path
            d="M44-5 51-17 58-5V5Q62 16 74 22 64 32 54 32L52 27 48 32Q36 31 28 22 42 16 44 5Z"
            fill={DULL}
          />
          <path d="M34 23Q40 28 46 28M56 29Q63 28 68 23" stroke={SHINE} strokeWidth="2" />
        </>
      }
      body={
        <>
          <path d="M-22 0H21L31 28 21 25 17 34-12 33-18 26-30 30Z" fill={FUR} />
          <path d="M-4 2H17L19 48 12 42 7 52 1 43-5 48Z" fill={cloak ?? robe} />
          <path
            d="M-20 2C-21-16-34-36-28-54Q-14-70 2-70 16-68 26-54C34-36 23-16 20 2Z"
            fill={skin}
          />
          <Wash d="M-20 2C-21-16-34-36-28-54L-12-62Q-16-24-8 2ZM-6-34Q4-28 9-35 18-29 27-36L26-31Q16-24 9-29 2-23-6-34Z" />
          <path d="M9-50V-10M1-19H17M2-11H16" strokeWidth="1" opacity=".6" />
          <path d="M-22-56-14-61 23-10 19-2Z" fill={LEATHER} strokeWidth="1.1" />
          <path d="M-22-7Q0-3 22-7V5Q0 10-22 5Z" fill={LEATHER} />
          <circle cx="7" cy="1" r="8" fill={DULL} />
          <path d="M3-1h2M9-1h2M5 5H9" strokeWidth="2" />
        </>
      }
      shoulders={
        <>
          <path d="M-33-52-48-66-27-60ZM-25-60-30-80-15-62Z" fill={BONE} />
          <path d="M-39-38C-42-64-10-72-5-46Q-22-48-39-38Z" fill={DULL} />
          <path d="M-33-46h.1M-23-50h.1M-12-51h.1" stroke={SHINE} strokeWidth="3" />
        </>
      }
      head={
        <g transform="translate(6 4) scale(1.12)" strokeWidth="1.3">
          <path d="M-6-40C-6-60-30-60-36-42Q-38-28-44-20-28-24-26-38-22-48-14-37Z" fill={MANE} />
          <path
            d="M-15-6C-23-20-18-42 0-41 11-41 15-32 19-23L17-19 23-12 20-8Q26-2 22 7 10 13-4 8Z"
            fill={skin}
          />
          <Wash d="M-4 8-15-6C-21-18-19-34-9-39Q-10-6 6 10Z" />
          <path d="M-14-39-7-44-3-40-10-35Z" fill={TRIM} strokeWidth="1" />
          <path d="M-5-20-25-30Q-21-11-6-9M-9-15-17-22" fill={skin} />
          <path d="M2-36 3-27M7-37 8-28M0-12-1-4" stroke="#c4453c" strokeWidth="2.4" />
          <Glare mood={mood} iris="#ff8a3c" />
          <path
            d={isGaping(mood) ? 'M4 0Q10-8 22-6L21 2Q12 5 4 0Z' : 'M4 0Q12-5 22-3'}
            fill={MAW}
          />
          <path
            d="M8 1Q6-7 10-13 11-6 14 0ZM20 0Q25-4 26-11 29-3 23 3Z"
            fill={BONE}
            strokeWidth="1"
          />
          <path d="M16-11.5H19" />
        </g>
      }
    />
  )
}

export function Ogre(props: Creature) {
  const { look, mood, cloak } = props
  const skin = '#bf9a6a'
  return (
    <Biped
      {...props}
      breadth={13}
      arms={{ girth: [15, 12, 9], fill: skin }}
      legs={{ girth: [19, 14, 10], fill: skin }}
      hands={skin}
      foot={<path d={BARE_FOOT} transform="scale(1.35 1.1)" fill={skin} />}
      weapon={
        <>
          <path d="M50-9 53-22 58-11ZM66-12 73-23 74-10ZM58 11 62 23 66 12Z" fill={STEEL} />
          <path d="M-16-4Q20-4 44-10C70-18 84-10 84 0S68 17 44 10Q20 4-16 4Z" fill={WOOD} />
          <path d="M30 2Q50 7 72 5M48-4H66" strokeWidth="1" />
        </>
      }
      body={
        <>
          <path
            d="M-32 6C-40-14-46-40-36-58Q-20-78 2-74 24-70 33-54 38-44 35-35C52-20 48 6 32 14Z"
            fill={skin}
          />
          <Wash d="M-32 6C-40-14-46-40-36-58L-20-70Q-26-20 0 10Z" />
          <Wash d="M10-28Q30-34 38-18 30-24 10-28Z" fill={SHEEN} />
          <path d="M-4-38Q8-30 15-38 25-31 35-36M24-8Q27-5 30-8" strokeWidth="1.1" />
          <path
            d="M-34 2Q0 18 37 8L42 36 31 32 25 46 14 37 4 50-7 38-19 46-25 34-40 38Z"
            fill={FUR}
          />
          <Wash d="M-34 2-14 9-19 46-25 34-40 38ZM4 24l8-2 3 7-9 3ZM22 22l8-2 1 7-7 2Z" />
          <path d="M-34 3Q0 19 37 9" strokeWidth="9" />
          <path d="M-34 3Q0 19 37 9" stroke={cloak ?? dyesOf(look).robe} strokeWidth="6" />
        </>
      }
      shoulders={
        <g strokeWidth="1">
          <path d="M-12-68Q4-34 28-60" strokeWidth="1.5" />
          <path d="M-5-56-7-45 0-51ZM4-50 7-38 11-49ZM16-51 22-42 22-55Z" fill={BONE} />
        </g>
      }
      head={
        <g transform="translate(11 4)" strokeWidth="1.3">
          <path d="M-4-38-9-48M0-38V-50M4-38 9-47" stroke={MANE} strokeWidth="2" />
          <path
            d="M-18-2C-20-18-16-39 1-38 12-38 15-30 18-23L17-19C27-19 28-9 21-8Q30 0 24 10 8 19-10 10Z"
            fill={skin}
          />
          <Wash d="M-10 10-18-2C-20-18-17-32-8-36Q-10 0 10 14 0 15-10 10Z" />
          <path d="M-8-17C-14-26-23-19-19-11Q-15-4-8-8M-12-13-15-16" fill={skin} />
          <Glare mood={mood} iris="#f3e6b0" />
          <path
            d={isGaping(mood) ? 'M2 2Q10-8 24-5L23 5Q12 9 2 2Z' : 'M2 2Q12-4 25-2'}
            fill={MAW}
          />
          <path d="M7 3 8-7 13 2ZM19 2 22-5 24 2Z" fill={BONE} strokeWidth="1" />
          <path d="M14-10Q17-7 21-8M2-11Q7-9 11-12" strokeWidth="1" />
        </g>
      }
    />
  )
}
