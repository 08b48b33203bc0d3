// The buttons, menus and boxes that every room is made of.

import type { ComponentChildren, ComponentProps } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { data } from "../data";
import { nameOf, t } from "../words";
import { Icon } from "./icons";

/** Joins the class names that are not false or empty. */
export const classes = (...names: unknown[]) => names.filter(Boolean).join(" ");

type ButtonProps = ComponentProps<"button"> & { icon?: string };

export const Button = ({ icon, children, ...props }: ButtonProps) => (
  <button type="button" {...props} class={classes("button", props.class)}>
    {icon && <Icon name={icon} />}
    {children}
  </button>
);

export const Row = ({ children }: { children: ComponentChildren }) => (
  <div class="row">{children}</div>
);

type PanelProps = { title: string; children: ComponentChildren; id?: string };

export const Panel = ({ title, children, id }: PanelProps) => (
  <section class="panel" id={id}>
    <h2>{title}</h2>
    {children}
  </section>
);

type FoldProps = ComponentProps<"details"> & { icon: string; title: string };

/** Keeps its children out of sight until they are asked for. */
export const Fold = ({ icon, title, children, ...props }: FoldProps) => (
  <details {...props} class={classes("fold", props.class)}>
    <summary>
      <Icon name={icon} />
      {title}
    </summary>
    <div>{children}</div>
  </details>
);

/** Shows something that a user named, which a page translator must leave alone. */
export const Name = (props: ComponentProps<"bdi">) => <bdi translate={false} {...props} />;

/** Lets a wide table scroll sideways, by the keyboard too. */
export const Wide = (props: ComponentProps<"div">) => <div class="wide" tabIndex={0} {...props} />;

/** The heading of a column of numbers, which a narrow screen may turn on its side. */
export const Column = ({ title }: { title: string }) => (
  <th>
    <span>{title}</span>
  </th>
);

type MenuProps = {
  label: string;
  options: [value: string, title: string][];
  chosen: string;
  onChoose(value: string): void;
};

export function Menu({ label, options, chosen, onChoose }: MenuProps) {
  const select = useRef<HTMLSelectElement>(null);
  const isByPointer = useRef(true);
  // A `value` prop would be set again at every frame of the toy, even while the menu is open.
  useLayoutEffect(() => {
    if (select.current) select.current.value = chosen;
  }, [chosen]);
  function choose({ value }: HTMLSelectElement) {
    onChoose(value);
    // If the menu kept the focus, typing the letter of a move would choose again.
    if (isByPointer.current) select.current?.blur();
  }
  return (
    <label>
      {label}
      <select
        ref={select}
        aria-label={label}
        onChange={(event) => choose(event.currentTarget)}
        onPointerDown={() => (isByPointer.current = true)}
        onKeyDown={() => (isByPointer.current = false)}
      >
        {options.map(([value, title]) => (
          <option value={value}>{title}</option>
        ))}
      </select>
    </label>
  );
}

export function RulesMenu(props: Pick<MenuProps, "chosen" | "onChoose">) {
  const options = data.rules.map((name): [string, string] => [name, nameOf(name)]);
  return <Menu label={t("play-rules")} options={options} {...props} />;
}

/** Scrolls to an element, once the last change has been rendered. */
export function scrollToElement(selector: string, block: ScrollLogicalPosition = "nearest") {
  queueMicrotask(() => document.querySelector(selector)?.scrollIntoView({ block }));
}
