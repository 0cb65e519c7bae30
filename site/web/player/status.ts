// What the engine tells the page. internal/bridge/status.go writes it, and internal/game explains it.

export interface Status {
  phase: "ready" | "playing" | "paused" | "over";
  showing: "" | "DEMO" | "REPLAY";
  said: string;
  notice: string;
  leftHanded: boolean;
  controls: Control[];
  requests: { id: number; words: string[] }[];
  prompt?: Prompt;
}

export interface Control {
  name: string;
  label: string;
  choices: string[];
  min: number;
  max: number;
  value: number;
}

export interface Prompt {
  serial: number;
  focus: number;
  problem: string;
  captures: boolean;
  title: string;
  text: string;
  list: boolean;
  tables: Table[];
  fields: Field[];
  buttons: { label: string; detail: string }[];
}

export interface Table {
  title: string;
  headings: string[];
  mark: number;
  rows: string[][];
}

export interface Field {
  name: string;
  label: string;
  help: string;
  kind: "number" | "choice" | "toggle" | "text";
  min: number;
  max: number;
  choices: string[];
  value: string;
}
