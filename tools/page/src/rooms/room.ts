import type { FunctionComponent } from "preact";
import type { Message } from "../words";

export type Room = {
  title: Message;
  icon: string;
  hasNoToy?: boolean;
  /** Starts the room's activity on the toy. */
  begin(): void;
  View: FunctionComponent;
};
