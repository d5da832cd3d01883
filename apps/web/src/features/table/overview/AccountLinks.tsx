/** An encounter as Markdown. The game master's own copy tells what the players' does not. */
export function AccountLinks({ id, toReferee }: { id: string; toReferee: boolean }) {
  const path = `/api/matches/${id}/account`
  return (
    <>
      <a href={`${path}?copy=players`} download>
        Account in Markdown
      </a>
      {toReferee && (
        <a href={path} download>
          Account with your secrets
        </a>
      )}
    </>
  )
}
