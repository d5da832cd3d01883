import { refresh } from '../../../data/useCall.ts'

/** Shows what an act has done to the story, without waiting to be told of it. */
export async function showStory<Answer>(answer: Answer) {
  await refresh('GET /api/tables/:id/story')
  return answer
}
