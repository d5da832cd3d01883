interface ToggleProps {
  name: string
  title: string
  hint: string
  on?: boolean
}

/** A checkbox drawn as a switch. */
export const Toggle = ({ name, title, hint, on }: ToggleProps) => (
  <label className="switch">
    <input type="checkbox" name={name} defaultChecked={on} />
    <span>
      {title} <small>{hint}</small>
    </span>
  </label>
)
