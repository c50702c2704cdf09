"""Reading the page's requests, and writing the replies."""

import json
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from starlette.requests import Request

from forge_agent.serving.errors import Refused

PAGE_SIZE = 50

Body = TypeVar("Body", bound=BaseModel)


async def read_body(request: Request, shape: type[Body]) -> Body:
    try:
        return shape.model_validate_json(await request.body())
    except ValidationError as error:
        first = error.errors()[0]
        raise Refused(f"{'.'.join(map(str, first['loc'])) or 'The request'}: {first['msg']}.") from None


def read_offset(request: Request) -> int:
    text = request.query_params.get("offset", "0")
    if not (text.isdecimal() and len(text) < 10):
        raise Refused("The offset must be a whole number.")
    return int(text)


def json_line(value: object) -> str:
    return json.dumps(value, separators=(",", ":")) + "\n"
