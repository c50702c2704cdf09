"""The rules that providers document for schemas."""

REFUSED = {"oneOf", "not", "minimum", "maximum", "multipleOf", "minLength", "maxLength", "maxItems"}


def strict_schema_problem(schema, optional_keys):
    """Why a provider would not enforce `schema` on an answer, or None."""
    if refused := REFUSED & schema.keys():
        return f"Invalid schema: {sorted(refused)} is not supported"
    properties = schema.get("properties", {})
    if schema.get("type") == "object" and schema.get("additionalProperties") is not False:
        return "Invalid schema: 'additionalProperties' must be false"
    if not optional_keys and set(schema.get("required", ())) != set(properties):
        return "Invalid schema: 'required' must list every property"
    parts = [*properties.values(), *schema.get("anyOf", ()), *filter(None, [schema.get("items")])]
    return next(filter(None, (strict_schema_problem(part, optional_keys) for part in parts)), None)


def untyped_enum(value):
    """Gemini takes an `enum` only beside `type: string`."""
    if isinstance(value, dict):
        here = isinstance(value.get("enum"), list) and value.get("type") != "string"
        return here or untyped_enum(list(value.values()))
    return isinstance(value, list) and any(map(untyped_enum, value))
