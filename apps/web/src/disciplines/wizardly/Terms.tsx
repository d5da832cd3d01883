import { RANK_TITLES, signed } from '@wandplay/rules'
import { PERKS, PRESTIGE_TO_WIN } from '@wandplay/rules/wizardly'
import { SeatTerms, Term } from '../../match/Term.tsx'
import type { DuelView } from './board/view.ts'
import { OPTION_NAMES, OPTIONS } from './setup/options.ts'

export function Terms({
  view,
  names,
}: {
  view: Pick<DuelView, 'opening'>
  names: readonly string[]
}) {
  const { rules, duelists } = view.opening
  return (
    <>
      <Term name="To win">Reach {signed(PRESTIGE_TO_WIN)} Prestige, or stun your opponent</Term>
      <SeatTerms
        duelists={duelists}
        names={names}
        tell={({ rank, ...sheet }) => {
          const figures =
            RANK_TITLES[rank] +
            ('hp' in sheet ? `, ${sheet.hp} HP, wand ${signed(sheet.wand)}` : '')
          return PERKS[rank] ? (
            <>
              {figures}
              <small>{PERKS[rank]}</small>
            </>
          ) : (
            figures
          )
        }}
      />
      {OPTION_NAMES.filter((name) => rules[name]).map((name) => (
        <Term key={name} name={OPTIONS[name].title}>
          {OPTIONS[name].effect}
        </Term>
      ))}
      <Term name="Round limit">{rules.roundLimit ?? 'None'}</Term>
    </>
  )
}
