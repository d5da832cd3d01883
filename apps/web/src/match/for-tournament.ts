import { createContext } from 'react'

/** Tells a discipline's set-up form that its duels are one against one, and level by default. */
export const ForTournament = createContext(false)
