import type { components, operations } from "./schema.gen";

/** Every type that Go sends or takes, by its name in the OpenAPI document. */
export type Schema = components["schemas"];

export type Operation = Exclude<keyof operations, "changes">;
export type InputOf<Name extends Operation> = operations[Name]["requestBody"]["content"]["application/json"];
export type OutputOf<Name extends Operation> = operations[Name]["responses"][200]["content"]["application/json"];

export type Rulebook = Schema["Rulebook"];
export type Field = Schema["FormField"];
export type Input = Schema["FormInput"];
/** A file's data is in base64. */
export type UserFile = Schema["TextfileFile"];
export type View = Schema["GameView"];
export type Move = Schema["GameMove"];
export type Prompt = Schema["TablePrompt"];
export type Advice = Schema["OddsAdvice"];
