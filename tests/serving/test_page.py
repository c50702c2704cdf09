"""The web page, in a real browser."""

import io
import threading
from contextlib import asynccontextmanager

import pytest
import pytest_asyncio
import yaml
from PIL import Image
from playwright.async_api import expect

from forge_agent.serving.page.sign_in import new_link
from tests.support.browser import CHROMIUM, Cable, chromium, press, write_message
from tests.support.serving import OPERATOR_TOKEN, served
from tests.support.shortcuts import results, write
from tests.support.strict_api import call, say, together

pytestmark = [
    pytest.mark.skipif(not CHROMIUM, reason="needs chromium"),
    pytest.mark.asyncio(loop_scope="module"),
]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    async with chromium() as running:
        yield running


@asynccontextmanager
async def visit(browser, address, **options):
    """Open a page. It must raise no error, break no policy, and ask no other server for anything."""
    async with await browser.new_context(**options) as context:
        page, problems, asked = await context.new_page(), [], []
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda line: "Policy" in line.text and problems.append(line.text))
        page.on("request", lambda request: asked.append(request.url.removeprefix("blob:")))
        await page.goto(address)
        yield page
    assert problems == []
    assert [url for url in asked if not url.startswith(address.partition("/#")[0] + "/")] == []


async def link_for(server, name, url=None):
    token = await server.tokens.add(name)
    return await new_link(server.conversations.served.database, token, url or server.url)


def png():
    Image.new("RGB", (40, 30), "teal").save(data := io.BytesIO(), "PNG")
    return data.getvalue()


async def test_a_colleague_opens_their_link_and_chats_on_a_phone(browser, shop, project, api):
    (project / "chart.png").write_bytes(png())
    markup = "<img src=/planted onerror=\"document.title='ran'\">"
    answer = f"""**Two** are late.\n\n| Order | Days |\n|---|--:|\n| 7 | 3 |\n\n{markup}
![logo](http://127.0.0.1:1/logo.png) [click](javascript:alert(1)) [policy](https://example.com/returns)"""
    remember = call("memory", action="save", name="office", text=f"Works in Leeds. {markup}")
    model = api(together(call("read", path="chart.png"), remember), say(answer))
    drawing = {"name": "a<b>.svg", "mimeType": "image/svg+xml", "buffer": f"<svg>{markup}</svg>".encode()}

    async with served(shop) as server:
        link = await link_for(server, "alice")
        async with visit(browser, link, viewport={"width": 360, "height": 700}) as page:
            await page.locator("[type=file]").set_input_files(drawing)
            assert page.url == f"{server.url}/"
            await write_message(page, f"Which are late? {markup}")
            await expect(page.locator("#spoken")).to_contain_text("Two are late.")
            await expect(page.get_by_role("cell", name="3")).to_have_css("text-align", "right")
            await expect(page.get_by_alt_text("Picture from read")).to_have_js_property("naturalWidth", 40)
            await expect(page.get_by_role("article").locator(".prose").first).to_contain_text(markup)
            await expect(page.get_by_role("article").locator(".prose").first).to_contain_text(
                "policy (example.com)"
            )
            assert await page.locator("main img, [href^=javascript]").count() == 1
            assert await page.locator(".scroller").evaluate("it => it.scrollWidth") <= 360
            assert "<svg>" in str(model.requests[0]["body"]["messages"])

            await press(page, "Menu")
            await page.get_by_role("link", name="Memory").click()
            await expect(page.get_by_text("Works in Leeds.")).to_contain_text(markup)
            await press(page, "Forget office")
            await press(page, "Forget")
            await expect(page.get_by_text("Nothing is remembered")).to_be_visible()

            await press(page, "Menu")
            await page.get_by_role("link", name="Which are late?").click()
            await expect(page.get_by_text("a<b>.svg")).to_be_visible()
            await press(page, "Delete this conversation")
            await press(page, "Delete")
            await expect(page.get_by_role("heading", name="Ask shop")).to_be_visible()

            await server.tokens.revoke("alice")
            await page.reload()
            await expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
            await page.goto(link)
            await expect(page.get_by_role("alert")).to_contain_text("This link has been used")


async def test_a_reload_or_a_lost_connection_in_mid_answer_loses_nothing(browser, shop, api):
    go_on, never = threading.Event(), threading.Event()
    text = "The first half comes *now*, and" + " then a little more" * 5 + ". The end."
    model = api(say(text) | {"pause": (10, go_on)}, say(text) | {"pause": (10, never)})

    async with (
        served(shop) as server,
        Cable(server.url) as cable,
        visit(browser, await link_for(server, "alice", cable.url)) as page,
    ):
        box, turn = page.get_by_role("textbox", name="Message"), page.get_by_role("article")
        await write_message(page, "Tell me.")
        await expect(turn.locator("em")).to_have_text("now")
        await box.fill("And again.")
        await page.reload()
        await expect(turn.locator("em")).to_have_text("now")
        await expect(turn).not_to_contain_text("The end.")
        await expect(box).to_have_value("And again.")

        cable.cut()
        await expect(page.get_by_text("Reconnecting")).to_be_visible()
        await box.press("Enter")
        go_on.set()
        cable.mend()
        await expect(turn.first.locator(".prose p")).to_have_text([text.replace("*", "")])
        await expect(turn.nth(1).locator("em")).to_have_text("now")
        await expect(page.get_by_text("Reconnecting")).to_be_hidden()
        await press(page, "Stop")
        await expect(turn.nth(1)).to_contain_text("Stopped.")
        never.set()
    assert len(model.requests) == 2


async def test_the_operator_approves_a_call_and_saves_a_wrong_answer_as_a_case(browser, shop, api, refunds):
    failure = {"status": 400, "message": "No good."}
    model = api(together(call("refund", order=7), call("refund", order=8)), say("All refunded."), failure)

    async with (
        served(shop) as server,
        visit(browser, await link_for(server, "alice")) as alice,
        visit(browser, server.url, color_scheme="dark") as operator,
    ):
        await write_message(alice, "Refund 7 and 8.")
        await expect(alice.get_by_text("Waiting for the operator")).to_have_count(2)
        assert await alice.get_by_role("button", name="Approve").count() == 0

        await operator.get_by_label("Token").fill(OPERATOR_TOKEN)
        await operator.keyboard.press("Enter")
        await operator.get_by_role("link", name="Approvals 1").click()
        cards = operator.get_by_role("group", name="Approval for refund")
        await expect(cards.locator("dt, dd")).to_have_text(["order", "7", "order", "8"])
        await press(cards.first, "Approve")
        await expect(cards.locator("dd")).to_have_text(["8"])
        await press(cards, "Refuse…")
        await operator.get_by_label("Why?").fill("Too old.")
        await press(operator, "Refuse")

        await press(alice, "Mark as wrong")
        await alice.keyboard.type("It should say that 8 was refused.")
        await press(alice.get_by_role("dialog"), "Mark as wrong")
        await expect(alice.get_by_text("Marked as wrong.")).to_be_visible()
        await write_message(alice, "Are you sure?")
        await expect(alice.get_by_text("This did not finish.")).to_be_visible()

        await operator.get_by_role("link", name="Marked wrong").click()
        await press(operator, "Save as a case")
        await press(operator, "Save")
        await expect(operator.get_by_text("Saved evals/refund-7-and-8.yaml.")).to_be_visible()
        await operator.get_by_role("link", name="Refund 7 and 8.").click()
        await operator.locator("summary").first.click()
        await expect(operator.get_by_text("Refunded.", exact=True)).to_be_visible()
        await expect(operator.get_by_text("Step 2")).to_be_visible()
        await operator.get_by_role("link", name="Cost and failures").click()
        await expect(operator.get_by_text("50.0% of runs")).to_be_visible()

    assert refunds() == ["7 alice"]
    assert "Too old." in results(model)[1]["content"]
    assert yaml.safe_load((shop / "evals/refund-7-and-8.yaml").read_text()) == {
        "task": "Refund 7 and 8.",
        "checks": [{"judge": "It should say that 8 was refused."}],
    }


async def test_a_colleague_downloads_a_report_that_was_written_for_her(browser, shop, api):
    write(shop, {"agent.json": {"toolCollection": "coding"}})
    api(call("write", path="reports/May & June.html", content="<b>Två</b>"), say("It is written."))

    async with served(shop) as server, visit(browser, await link_for(server, "alice")) as page:
        await write_message(page, "Write a report.")
        await expect(page.locator("#spoken")).to_contain_text("It is written.")
        await page.get_by_role("link", name="Files").click()
        async with page.expect_download() as started:
            await press(page, "Download reports/May & June.html")
        download = await started.value
        assert download.suggested_filename == "May & June.html"
        assert (await download.path()).read_text() == "<b>Två</b>"
