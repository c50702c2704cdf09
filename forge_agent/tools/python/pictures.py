"""Passes the pictures that sandboxed code has made on to the model."""

import asyncio
import base64
from collections.abc import Sequence

from forge_agent.core.errors import ToolError
from forge_agent.core.pictures import picture
from forge_agent.core.tool import Call


async def show_pictures(call: Call, files: Sequence[str]) -> str:
    """Show image files, given in base 64. Returns a line for each that cannot be shown."""
    notes = ""
    for number, file in enumerate(files, 1):
        try:
            call.show(await asyncio.to_thread(picture, base64.b64decode(file)))
        except (ToolError, ValueError) as error:
            notes += f"\n[Picture {number} is left out. {error}]"
    return notes
