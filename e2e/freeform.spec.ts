import { button, heading, isOver, log, region, unfoldTerms } from './dueling.ts'
import { expect, PHONE, test } from './fixtures.ts'
import { inspect } from './inspect.ts'

test('a guest composes spells, keeps them, and duels the search with them', async ({ visit }) => {
  const page = await visit('/new/freeform', PHONE)
  const composer = page.getByRole('dialog')
  const part = (name) => composer.getByRole('radio', { name }).check()
  const proof = region(page, 'Your spell')

  await button(page, 'Compose a spell').click()
  await part(/^5/)
  await expect(proof).toContainText('Too hard for the usual duelist')
  await part(/^Touch/)
  await part('Storm')
  await composer.getByLabel('Its name').fill('<b>Hail</b>')
  await composer.getByLabel('Your words').fill('Winter, fall!')
  await expect(proof).toContainText('Great')
  await inspect(page, 'freeform-composer')
  await button(page, 'Keep this spell').click()
  await expect(composer).toBeHidden()
  await inspect(page, 'freeform-spellbook')

  await page.getByRole('radio', { name: /The computer/ }).check()
  await page.getByRole('radio', { name: /The Augur/ }).check()
  await unfoldTerms(page)
  await page.getByLabel('Round limit').fill('4')
  await button(page, 'Begin the duel').click()

  const odds = region(page, 'The odds')
  await button(page, /^Lightning/).click()
  await expect(odds).toContainText('19% works freely')
  await page.getByLabel('Ready a Fudge point').check()
  await expect(odds).toContainText('38% works freely')
  await inspect(page, 'freeform-hand')

  await button(page, 'Rework it').click()
  await part('Ward')
  await part(/^Lasting/)
  await inspect(page, 'freeform-reworking')
  await button(page, 'Take it in hand').click()
  await expect(button(page, /^Lasting ward/)).toHaveAttribute('aria-pressed', 'true')
  await expect(log(page)).toHaveCount(0)
  await button(page, /^<b>Hail/).click()
  await inspect(page, 'freeform-own')

  for (let round = 1; !(await isOver(page)); round++) {
    await button(page, 'Lock in').click()
    await expect(log(page)).toHaveCount(round)
    if (round === 1) await inspect(page, 'freeform-reveal')
  }
  await expect(log(page).last()).toContainText('“Winter, fall!” cries')
  await expect(log(page).last()).toContainText(
    'casts “<b>Hail</b>” (Great. A bolt: harm 5 by touch)',
  )

  await page.goto('/rules/freeform')
  await expect(heading(page, 'Ready-made spells')).toBeVisible()
  await button(page, /^Lasting ward/).click()
  await button(page, 'Forget this spell').click()
  await button(page, 'Forget it').click()
  await expect(page.getByRole('group', { name: 'Your spellbook' }).getByRole('button')).toHaveText([
    /Hail/,
    /Compose a spell/,
  ])
  await inspect(page, 'freeform-rules')
})
