import { signed } from '@wandplay/rules'
import { COMPETITION_TITLES, DISGRACE_AT, REPEAT_PRESTIGE } from '@wandplay/rules/wizardly'

export const OPTION_NAMES = ['caldwen', 'gentlefolk', 'disgrace'] as const

/** The rules that a host may switch on, as the form, the terms and the guide all word them. */
export const OPTIONS = {
  caldwen: {
    title: COMPETITION_TITLES.caldwen,
    effect: `${signed(REPEAT_PRESTIGE)} Prestige for repeating a move before using all six`,
  },
  gentlefolk: {
    title: COMPETITION_TITLES.gentlefolk,
    effect: `${signed(REPEAT_PRESTIGE)} Prestige for the same move twice in a row`,
  },
  disgrace: {
    title: 'Disgrace',
    effect: `A duelist who trails at ${signed(DISGRACE_AT)} Prestige or less loses`,
  },
}
