"""Holding JSON values to the schema, with errors that say what was wanted and what was found."""

import re
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from mahjong_rules._checks import quoted

Schema = TypeVar("Schema")


def validated(fields: object, schema: type[Schema]) -> Schema:
    """Return the fields as the schema's type, or raise a `TypeError` or a `ValueError`."""
    try:
        return msgspec.convert(fields, schema)
    except UnicodeEncodeError:
        raise ValueError("a key or a word has half of a surrogate pair") from None
    except msgspec.ValidationError as error:
        # msgspec says, for one: Expected `int`, got `str` - at `$.win.fans[0].times`
        cause, _, place = str(error).partition(" - at ")
        path = place.partition("`$")[2].removesuffix("`").removesuffix("[...]")
        if missing := re.match(r"Object missing required field `(\w+)`", cause):
            raise ValueError(f"{f'{path}.{missing[1]}'[1:]!r} is missing") from None
        value, wanted = _follow(path, fields, inspect.type_info(schema))
        refusal = TypeError if "got `" in cause else ValueError
        found = f"a list of {len(value)}" if "`array` of length" in cause else quoted(value)
        raise refusal(f"{path[1:]} must be {_words(wanted)}, not {found}") from None


def _follow(path: str, value: Any, wanted: Any) -> tuple[Any, inspect.Type]:
    for step in re.findall(r"\w+", path):
        if isinstance(wanted, inspect.UnionType):  # an object, or null
            wanted = wanted.types[0]
        if step.isdecimal():
            value, wanted = value[int(step)], wanted.item_type
        else:
            value, wanted = value[step], next(one.type for one in wanted.fields if one.name == step)
    return value, wanted


def _words(wanted: inspect.Type) -> str:
    match wanted:
        case inspect.IntType(ge=least, le=most):
            return f"a whole number from {least:,} to {most:,}"
        case inspect.StrType(max_length=most):
            return f"text of at most {most:,} characters" if most else "text"
        case inspect.VarTupleType(min_length=least, max_length=most):
            return f"a list of {least}" if least == most else f"a list of {least} to {most}"
        case inspect.DictType(key_type=key, value_type=value):
            return f"a map from {_words(key)} to {_words(value)}"
        case inspect.LiteralType(values=values):
            return " or ".join(map(repr, values))
        case inspect.UnionType(types=(one, _)):
            return f"{_words(one)} or null"
        case inspect.BoolType():
            return "true or false"
    return "an object" if isinstance(wanted, inspect.StructType) else "anything"
