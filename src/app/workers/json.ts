/** A large result as text. The page's thread parses that in about half the time that it needs to receive objects. */
export type Json<Value> = string & { readonly of?: Value };

export function toJson<Value>(value: Value): Json<Value> {
  return JSON.stringify(value);
}

export function fromJson<Value>(json: Json<Value>): Value {
  return JSON.parse(json) as Value;
}
