import type { ComponentProps } from "preact";
import { Icon, type IconName } from "./icons";

/** The names of classes, without those that are switched off. */
export function classes(...names: (string | false | null | undefined)[]) {
  return names.filter(Boolean).join(" ");
}

type ButtonProps = Omit<ComponentProps<"button">, "class"> & { class?: string; icon?: IconName };

/** Its classes may be "primary", "gold", "danger", "quiet", "link" and "large". */
export function Button({ class: kind, icon, children, ...props }: ButtonProps) {
  return (
    <button type="button" {...props} class={classes("button", kind)}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

type IconButtonProps = ButtonProps & { icon: IconName; label: string };

export function IconButton({ class: kind, icon, label, ...props }: IconButtonProps) {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      {...props}
      class={classes("icon-button", kind)}
    >
      <Icon name={icon} />
    </button>
  );
}
