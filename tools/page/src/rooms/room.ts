import type { FunctionComponent } from "preact";
import type { Message } from "../words";

export type Room = {
  title: Message;
  icon: string;
  hasNoToy?: boolean;
  isForGrownUps?: boolean;
  /** Starts the room's activity on the toy. */
  begin(): void;
  View: FunctionComponent;
  /** This is shown above the toy. */
  Banner?: FunctionComponent;
  /** These two handle files that are dragged onto the page. */
  onDragEnter?(): void;
  onDrop?(event: DragEvent): void;
};
