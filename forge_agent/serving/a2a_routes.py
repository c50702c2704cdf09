"""The A2A protocol, on the official SDK: the agent's card, and JSON-RPC at /a2a."""

from collections.abc import AsyncGenerator, Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from importlib.metadata import version
from typing import NoReturn

from a2a.server.context import ServerCallContext
from a2a.server.request_handlers.request_handler import RequestHandler, validate_request_params
from a2a.server.request_handlers.response_helpers import agent_card_to_dict
from a2a.server.routes import ServerCallContextBuilder, create_jsonrpc_routes
from a2a.types import a2a_pb2 as a2a
from a2a.utils import errors
from google.protobuf.json_format import ParseDict
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from forge_agent.agents.folder.load import AgentFolder
from forge_agent.core.database import DatabaseError
from forge_agent.core.documents import size_problem
from forge_agent.serving.a2a_shapes import STATES, Stream, Update, answers_in, content_of, to_a2a
from forge_agent.serving.conversations import Conversations
from forge_agent.serving.errors import NotFound, Refused, TooLarge, Unavailable, WrongState
from forge_agent.serving.limits import MAX_JSON_VALUES
from forge_agent.serving.tasks import Task, TaskFilter
from forge_agent.serving.users import Caller

PATH = "/a2a"
CARD_PATH = "/.well-known/agent-card.json"
MAX_PAGE = 100

_ERRORS: dict[int, type[errors.A2AError]] = {
    400: errors.InvalidParamsError,
    404: errors.TaskNotFoundError,
    409: errors.UnsupportedOperationError,
    503: errors.InternalError,
}


def rpc_routes(conversations: Conversations) -> list[Route]:
    """Make the JSON-RPC routes, which need `request.state.caller` to be set."""
    (route,) = create_jsonrpc_routes(_A2aHandler(conversations), PATH, _ContextBuilder())

    async def respond(request: Request) -> Response:
        with suppress(ValueError, RecursionError):  # the SDK reports what is not JSON
            if problem := size_problem(await request.json(), MAX_JSON_VALUES):
                raise TooLarge(f"The request is too large. {problem} Attach large data as a file.")
        response: Response = await route.endpoint(request)
        return response

    return [Route(PATH, respond, methods=["POST"])]


def card_route(folder: AgentFolder) -> Route:
    about = {"name": folder.name, "description": folder.description or folder.name}
    card = {
        **about,
        "version": version("forge-agent"),
        "capabilities": {"streaming": True},
        "securitySchemes": {"token": {"httpAuthSecurityScheme": {"scheme": "Bearer"}}},
        "securityRequirements": [{"schemes": {"token": {}}}],
        "defaultInputModes": ["text/plain", "application/json", "application/pdf", "image/*", "*/*"],
        "defaultOutputModes": ["text/plain"],
        "skills": [{"id": folder.name, **about, "tags": ["smithy"]}],
    }

    async def show(request: Request) -> JSONResponse:
        url = str(request.base_url).rstrip("/") + PATH  # as the client reached us, which may be by a proxy
        interface = {"url": url, "protocolBinding": "JSONRPC", "protocolVersion": "1.0"}
        whole = ParseDict({**card, "supportedInterfaces": [interface]}, a2a.AgentCard())
        return JSONResponse(agent_card_to_dict(whole))

    return Route(CARD_PATH, show)


class _ContextBuilder(ServerCallContextBuilder):
    def build(self, request: Request) -> ServerCallContext:
        return ServerCallContext(state={"caller": request.state.caller, "headers": request.headers})


def _caller(context: ServerCallContext) -> Caller:
    caller: Caller = context.state["caller"]
    return caller


@contextmanager
def _a2a_errors() -> Iterator[None]:
    try:
        yield
    except Refused as error:
        raise _ERRORS.get(error.status, errors.InvalidRequestError)(message=str(error)) from None
    except DatabaseError:  # its message names the database, which is no business of a user's
        raise errors.InternalError(message="The server cannot reach its database. Try again.") from None


class _A2aHandler(RequestHandler):
    def __init__(self, conversations: Conversations) -> None:
        self._conversations = conversations

    @validate_request_params
    async def on_message_send(self, params: a2a.SendMessageRequest, context: ServerCallContext) -> a2a.Task:
        with _a2a_errors():
            task = await self._accept(params.message, _caller(context))
            if not params.configuration.return_immediately:
                with suppress(Unavailable):  # the task is stored, so the client can ask after it later
                    task = await self._conversations.wait(task)
        return to_a2a(task, history=_wants_history(params.configuration))

    @validate_request_params
    async def on_message_send_stream(
        self, params: a2a.SendMessageRequest, context: ServerCallContext
    ) -> AsyncGenerator[Update]:
        with _a2a_errors():
            async for update in self._stream(await self._accept(params.message, _caller(context))):
                yield update

    async def on_subscribe_to_task(
        self, params: a2a.SubscribeToTaskRequest, context: ServerCallContext
    ) -> AsyncGenerator[Update]:
        with _a2a_errors():
            task = await self._conversations.task(_caller(context), params.id)
            if task.at_rest and task.state != "waiting":
                raise WrongState(f"This task is {task.state}. Use GetTask.")
            async for update in self._stream(task):
                yield update

    async def on_get_task(self, params: a2a.GetTaskRequest, context: ServerCallContext) -> a2a.Task:
        with _a2a_errors():
            task = await self._conversations.task(_caller(context), params.id)
        return to_a2a(task, history=_wants_history(params))

    async def on_cancel_task(self, params: a2a.CancelTaskRequest, context: ServerCallContext) -> a2a.Task:
        with _a2a_errors():
            try:
                return to_a2a(await self._conversations.cancel(_caller(context), params.id))
            except WrongState as error:
                raise errors.TaskNotCancelableError(message=str(error)) from None

    async def on_list_tasks(
        self, params: a2a.ListTasksRequest, context: ServerCallContext
    ) -> a2a.ListTasksResponse:
        size, token = params.page_size or 50, params.page_token or "0"
        if not (0 < size <= MAX_PAGE and token.isdecimal() and len(token) < 10):
            message = f"pageSize is from 1 to {MAX_PAGE}, and pageToken is the last page's nextPageToken."
            raise errors.InvalidParamsError(message=message)
        state = next((ours for ours, theirs in STATES.items() if theirs == params.status), None)
        if params.status and not state:  # no task here is ever in that state
            return a2a.ListTasksResponse(page_size=size)
        since = params.status_timestamp_after.ToMilliseconds() / 1000
        wanted = TaskFilter(conversation=params.context_id or None, state=state, since=since or None)
        with _a2a_errors():
            tasks, total = await self._conversations.tasks(_caller(context), wanted, size, int(token))
        history, end = _wants_history(params), int(token) + size
        return a2a.ListTasksResponse(
            tasks=[to_a2a(task, history=history, artifacts=params.include_artifacts) for task in tasks],
            next_page_token=str(end) if end < total else "",
            page_size=size,
            total_size=total,
        )

    async def _accept(self, message: a2a.Message, caller: Caller) -> Task:
        # A repeat is the same id with the same content, as some clients give all their messages one id.
        key = sha256(message.SerializeToString(deterministic=True)).hexdigest()
        if message.task_id:
            task = await self._conversations.task(caller, message.task_id)
            if message.context_id not in ("", task.conversation):
                raise NotFound("That conversation has no such task.")
            if task.state != "waiting" and key not in task.details.answer_keys:
                raise WrongState(f"This task is {task.state}. To go on, send its contextId with no taskId.")
            return await self._conversations.answer(caller, task.id, answers_in(message, task), key)
        text, files = content_of(message)
        return await self._conversations.send(
            caller,
            text,
            files,
            conversation=message.context_id or None,
            key=key,
            message_id=message.message_id,
        )

    async def _stream(self, task: Task) -> AsyncGenerator[Update]:
        updates, stream = self._conversations.follow(task), Stream(task)
        await anext(updates)
        yield to_a2a(task)
        async for update in updates:
            for event in stream.translate(update):
                yield event

    async def on_get_extended_agent_card(self, params: object, context: object) -> NoReturn:
        raise errors.UnsupportedOperationError

    async def _no_push(self, params: object, context: object) -> NoReturn:
        raise errors.PushNotificationNotSupportedError

    on_create_task_push_notification_config = on_get_task_push_notification_config = _no_push
    on_list_task_push_notification_configs = on_delete_task_push_notification_config = _no_push


def _wants_history(asked: a2a.SendMessageConfiguration | a2a.GetTaskRequest | a2a.ListTasksRequest) -> bool:
    return not asked.HasField("history_length") or asked.history_length > 0
