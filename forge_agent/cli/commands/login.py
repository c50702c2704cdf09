"""`smithy login`: signs in to a remote MCP server, or forgets a sign-in."""

from mcp.client.oauth import OAuthError, PreRegistrationRequiredError, UserAuth, authorize_in_browser

from forge_agent.backbone.flags import Flags
from forge_agent.cli.specs.command import Outcome
from forge_agent.cli.terminal import console
from forge_agent.core.errors import SmithyError, UsageError
from forge_agent.core.redaction import Secrets
from forge_agent.tools.mcp.config import expand
from forge_agent.tools.mcp.transport import account


async def main(flags: Flags) -> Outcome:
    (url,), secrets = flags.positionals, Secrets()
    try:
        tokens = account(expand(url, secrets.add), authorize_in_browser)
    except OAuthError:
        raise UsageError(f"'{url}' is not a server's URL, such as https://mcp.example.com/mcp.") from None
    try:
        message = await (_forget if flags.switch("forget") else _sign_in)(tokens)
    except PreRegistrationRequiredError:
        raise SmithyError(
            f"{url} does not let new clients register. Get a token from the service, and set the server's "
            '"headers" to {"Authorization": "Bearer ${VARIABLE}"}.'
        ) from None
    except OAuthError as error:
        raise SmithyError(f"Cannot sign in to {url}: {secrets.mask(str(error))}.") from None
    return Outcome(True, {"url": url}, lambda: console.out(f"{url}: {message}"))


async def _sign_in(tokens: UserAuth) -> str:
    await tokens.authorize()
    return "signed in."


async def _forget(tokens: UserAuth) -> str:
    if not await tokens.get_tokens():
        return "no sign-in was stored."
    if await tokens.delete_tokens():
        return "signed out."
    return "the tokens are deleted here, but the service did not revoke them."
