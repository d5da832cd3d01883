interface ToggleProps {
  name: string
  title: string
  hint: string
  on?: boolean
  onChange?(on: boolean): void
}

/** A checkbox drawn as a switch. */
export const Toggle = ({ name, title, hint, on, onChange }: ToggleProps) => (
  <label className="switch">
    <input
      type="checkbox"
      name={name}
      defaultChecked={on}
      onChange={({ target }) => onChange?.(target.checked)}
    />
    <span>
      {title} <small>{hint}</small>
    </span>
  </label>
)
