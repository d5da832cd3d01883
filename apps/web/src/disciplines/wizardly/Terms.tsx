import { RANK_TITLES, signed } from '@wandplay/rules'
import { PERKS, PRESTIGE_TO_WIN } from '@wandplay/rules/wizardly'
import type { TermsProps } from '../../match/screen.ts'
import { DuelTerms, Term } from '../../match/Term.tsx'
import type { DuelView } from './board/view.ts'
import { OPTION_NAMES, OPTIONS } from './setup/options.ts'

export function Terms(props: TermsProps<DuelView>) {
  const { rules, duelists } = props.view.opening
  const level = duelists.every((each) => each.rank === 'basic' && 'hp' in each && each.wand === 0)
  return (
    <DuelTerms
      {...props}
      toWin={`Reach ${signed(PRESTIGE_TO_WIN)} Prestige, or stun your opponent`}
      tell={({ rank, ...sheet }) => {
        if (level && 'hp' in sheet) return `${sheet.hp} HP, and no perk`
        const figures =
          RANK_TITLES[rank] + ('hp' in sheet ? `, ${sheet.hp} HP, wand ${signed(sheet.wand)}` : '')
        return PERKS[rank] ? (
          <>
            {figures}
            <small>{PERKS[rank]}</small>
          </>
        ) : (
          figures
        )
      }}
    >
      {OPTION_NAMES.filter((name) => rules[name]).map((name) => (
        <Term key={name} name={OPTIONS[name].title}>
          {OPTIONS[name].effect}
        </Term>
      ))}
    </DuelTerms>
  )
}
